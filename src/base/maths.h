// Small numerical helpers that every layer uses.
#pragma once

#include <math.h>
#include <stdint.h>
#include <string.h>

#define PI 3.14159265358979323846
#define TAU (2 * PI)

// NaN gives `low`, so that the result is always safe to draw or index with.
static inline double clamp(double x, double low, double high) {
    return x > low ? (x < high ? x : high) : low;
}

static inline int clamp_int(int x, int low, int high) {
    return x > low ? (x < high ? x : high) : low;
}

static inline double lerp(double a, double b, double t) {
    return a + (b - a) * t;
}

static inline double inverse_lerp(double a, double b, double x) {
    return (x - a) / (b - a);
}

// Scrambles its input (the SplitMix64 finaliser): for hash tables, and for chance that can be replayed.
static inline uint64_t hash_mix(uint64_t seed, uint64_t value) {
    uint64_t x = seed * 0x9E3779B97F4A7C15U + value + 0x632BE59BD9B4E019U;
    x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9U;
    x = (x ^ (x >> 27)) * 0x94D049BB133111EBU;
    return x ^ (x >> 31);
}

static inline uint64_t hash_double(uint64_t seed, double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return hash_mix(seed, bits);
}

// The `index`th number of a seeded sequence, in 0..1 without the 1.
static inline double random_unit(uint64_t seed, uint64_t index) {
    return (double)(hash_mix(hash_mix(0, seed), index) >> 11) * 0x1p-53;
}
