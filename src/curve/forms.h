// The catalogue entries that a formula cannot express: lists, keywords, searches.
#pragma once

#include "curve/lowering.h"

typedef Value Form(Lowering *lowering, const Call *call);

// NULL if the call is lowered by its definition's formula.
Form *form_for(const Call *call);

Value form_cubic_bezier(Lowering *lowering, const Call *call);
Value form_steps(Lowering *lowering, const Call *call);
Value form_linear_stops(Lowering *lowering, const Call *call);
Value form_keys(Lowering *lowering, const Call *call);
Value form_spring(Lowering *lowering, const Call *call);
Value form_spring_at(Lowering *lowering, const Call *call);
