// A user's text, escaped for the place where it goes. Malformed UTF-8 becomes U+FFFD.
#pragma once

#include "base/number.h"
#include "formats/export.h"

// The curve's text on one line, shortened if it is long, with the value of w if it has one.
Text quote_source(const ExportSource *source);
// The source's name, or if it has none, its text.
Text quote_title(const ExportSource *source);

// The fewest digits that give the same float, always with a point or an exponent.
NumberText float_literal(double value);
// In double quotes, as JSON, YAML and Godot's resources all read them.
void quote_string(Text *out, const char *text);
// For an element's content or an attribute.
void quote_xml(Text *out, const char *text);
// One field, which a spreadsheet will not run as a formula.
void quote_csv(Text *out, const char *text);
// Plain ASCII that can neither end nor continue a line comment or a docstring.
void quote_comment(Text *out, const char *text);
// One line of any script, which can end neither a line comment, a block comment nor a <style> or <script>.
void quote_remark(Text *out, const char *text);
