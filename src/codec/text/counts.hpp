// How the ways of writing count a thing, and when a figure is a count at all.
#pragma once

#include "codec/text/ways.hpp"

namespace haul::text {

Apply count, count_in_packs, count_spelt, count_by_kind, count_pair, count_days, count_bundle,
    count_in_bundles, count_tally, count_spelt_days, count_and_note, keep_figure, count_left,
    count_lengths, count_after_note;
Judge by_kind_fit, spelt_fit, front_count_fit, back_count_fit, back_figure_fit, times_fit,
    uncounted_fit, bare_count_fit, pack_size_fit, dice_fit, counted_fit, pair_fit, front_days_fit,
    front_bundle_fit, days_fit, bundles_fit, tally_fit, drawing_fit, own_coin_fit, noted_pair_fit,
    part_left_fit, vessels_fit, left_fit, lengths_fit, after_note_fit;

bool seems_valuable(const Thing& thing);
bool is_measure(const Token& token);
// It has no sign, and is neither a fraction nor a range.
bool is_plain_figure(const Seen& seen);

}  // namespace haul::text
