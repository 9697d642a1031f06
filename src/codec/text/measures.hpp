// How the ways of writing give a thing its weight or its value.
#pragma once

#include "codec/text/ways.hpp"

namespace haul::text {

Apply set_value, set_value_of_all, set_value_of_each, set_value_and_note, set_weight_or_room,
    set_bare_weight, set_pounds, refuse_range, set_free, set_weight_of_each, set_syllables,
    set_paid, set_field_value, set_letter_value, set_worth, note_with_worth;
Judge price_of_one_fit, placed_value_fit, weight_fit, bare_value_fit, bare_weight_fit, measure_fit,
    pounds_fit, precious_fit, free_fit, at_fit, unitless_fit, paid_fit, value_fit, unvalued_fit,
    total_value_fit, field_value_fit, letter_value_fit, usual_weight_fit, noted_worth_fit;

}  // namespace haul::text
