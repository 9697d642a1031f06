#include "ui/kit/dice.hpp"

#include <algorithm>
#include <array>

namespace haul::kit {
namespace {

constexpr float kSide = 52;
constexpr float kCorner = 8;
constexpr float kStroke = 3;

// Dice are pictures, so their figures do not follow the system's text size.
Style figures(Tone tone) { return {Face::Serif, 22 / view().text_scale, tone}; }

float width_of(const Term& term) {
  return term.kind == Term::Words ? text_width(term.text, figures(Tone::Ink)) : kSide;
}

void draw_pips(const Box& die, int pips) {
  // A bit for each of the nine places, row by row: an octal digit is a row.
  constexpr std::array<unsigned, 7> kFaces{0, 0020, 0104, 0124, 0505, 0525, 0555};
  constexpr float kPitch = 12;
  constexpr float kPip = 3.5F;
  unsigned places = kFaces.at(static_cast<std::size_t>(pips));
  for (const float dy : {-kPitch, 0.0F, kPitch}) {
    for (const float dx : {-kPitch, 0.0F, kPitch}) {
      if ((places & 1U) != 0) {
        fill({die.x + (kSide / 2) + dx - kPip, die.y + (kSide / 2) + dy - kPip, 2 * kPip, 2 * kPip},
             Tone::Ink, kPip);
      }
      places >>= 1U;
    }
  }
}

// Cuts gaps in an outline, by painting the card over it.
void cut_dashes(const Box& die) {
  constexpr float kCut = 4;
  for (const float at : {9.0F, 19.0F, 29.0F, 39.0F}) {
    fill({die.x + at, die.y - 1, kCut, kSide + 2}, Tone::Card);
    fill({die.x - 1, die.y + at, kSide + 2, kCut}, Tone::Card);
  }
}

void draw_term(const Term& term, const Box& box) {
  const bool hidden = term.kind == Term::Hidden;
  const Tone tone = hidden || (term.kind == Term::Pips && term.pips == 0) ? Tone::Muted : Tone::Ink;
  if (term.kind != Term::Words) outline(box, tone, kCorner, hidden ? 2 : kStroke);
  if (hidden) cut_dashes(box);
  draw_pips(box, term.pips);
  draw_line(hidden ? "?" : std::string_view(term.text), figures(tone), box.x + (box.w / 2),
            box.y + (kSide / 2) + 8, Align::Centre);
}

}  // namespace

void dice(std::span<const Term> terms) {
  const Box line = place(kSide + 8).inset(0, 4);
  float width = 0;
  for (const Term& term : terms) width += width_of(term);
  const auto gaps = static_cast<float>(terms.size() - 1);
  const float gap = std::min(12.0F, (line.w - width) / gaps);
  float x = line.x + ((line.w - width - (gap * gaps)) / 2);
  for (const Term& term : terms) {
    draw_term(term, {x, line.y, width_of(term), kSide});
    x += width_of(term) + gap;
  }
}

void odds_row(std::string_view title, std::string_view detail, float chance,
              std::string_view figure) {
  // Every row leaves the same room for its words, so that the bars line up.
  const float words = text_width("Ruse", kBody) + 7 + text_width("CHA 30", kDetail) + kGap;
  const float room = cursor().width - (2 * kPadding);
  const float beside = room - words - text_width("88.8%", kBody) - kGap;
  const bool below = beside < 60;
  const float line = std::max(kTarget - 4, kBody.line_height() + 12);
  begin_row();
  const Box box = end_row(line + (below ? 16.0F : 0.0F)).inset(kPadding, 0);
  const float baseline = box.y + ((line - kBody.line_height()) / 2) + kBody.ascent();
  draw_line(title, kBody, box.x, baseline);
  draw_line(detail, kDetail, box.x + text_width(title, kBody) + 7, baseline);
  draw_line(figure, kBody, box.right(), baseline, Align::Right);
  bar(below ? Box{box.x, box.y + line - 2, room, 8}
            : Box{box.x + words, box.y + (line / 2) - 4, beside, 8},
      chance, Tone::Accent);
}

}  // namespace haul::kit
