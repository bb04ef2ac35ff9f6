#include "body/tex/font.h"

#include "base/memory.h"

// Unicode had these letters before it had their alphabets, which have gaps there.
static const uint32_t MOVED[][2] = {
    {0x1D455, 0x210E}, {0x1D49D, 0x212C}, {0x1D4A0, 0x2130}, {0x1D4A1, 0x2131},
    {0x1D4A3, 0x210B}, {0x1D4A4, 0x2110}, {0x1D4A7, 0x2112}, {0x1D4A8, 0x2133},
    {0x1D4AD, 0x211B}, {0x1D53A, 0x2102}, {0x1D53F, 0x210D}, {0x1D545, 0x2115},
    {0x1D547, 0x2119}, {0x1D548, 0x211A}, {0x1D549, 0x211D}, {0x1D551, 0x2124}};

// What follows omega in the italic Greek alphabet.
static const uint32_t AFTER_OMEGA[] = {0x2202, 0x3F5, 0x3D1, 0x3F0, 0x3D5, 0x3F1, 0x3D6};

static uint32_t in_alphabet(uint32_t character, Alphabet alphabet) {
    static const uint32_t capital_a[] = {0x1D434, 'A', 0x1D400, 0x1D538, 0x1D49C},
                          small_a[] = {0x1D44E, 'a', 0x1D41A, 0x1D44E, 0x1D44E};
    if (character >= 'A' && character <= 'Z')
        return capital_a[alphabet] + character - 'A';
    if (character >= 'a' && character <= 'z')
        return small_a[alphabet] + character - 'a';
    if (character >= '0' && character <= '9' && alphabet == ALPHABET_BOLD)
        return 0x1D7CE + character - '0';
    if (alphabet == ALPHABET_UPRIGHT && character >= 0x3B1 && character <= 0x3C9)
        return character;
    if (character >= 0x3B1 && character <= 0x3C9)
        return 0x1D6FC + character - 0x3B1;
    for (uint32_t i = 0; i < COUNT_OF(AFTER_OMEGA); i++)
        if (character == AFTER_OMEGA[i])
            return 0x1D715 + i;
    return character;
}

const MathsGlyph *maths_glyph(uint32_t character, Alphabet alphabet) {
    character = in_alphabet(character, alphabet);
    for (size_t i = 0; i < COUNT_OF(MOVED); i++)
        character = character == MOVED[i][0] ? MOVED[i][1] : character;
    for (size_t low = 1, high = MATHS_CHARACTER_COUNT + 1; low < high;) {
        const size_t middle = (low + high) / 2;
        if (MATHS_GLYPHS[middle].character == character)
            return &MATHS_GLYPHS[middle];
        if (MATHS_GLYPHS[middle].character < character)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

uint32_t maths_character_of(uint32_t code) {
    for (size_t i = 1; i <= MATHS_GLYPH_COUNT; i++)
        if (MATHS_GLYPHS[i].code == code)
            return MATHS_GLYPHS[i].character;
    return code;
}
