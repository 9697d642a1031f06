// Measuring, wrapping and drawing text. None of it passes through an ImGui label or format string.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ui/kit/glyphs.hpp"

namespace haul::kit {

struct Style {
  Face face = Face::Sans;
  float size = 16;  // Before the system's text size is applied.
  Tone tone = Tone::Ink;

  [[nodiscard]] Style in(Tone other) const { return {face, size, other}; }
  [[nodiscard]] float line_height() const;

  // From the top of a line to its baseline.
  [[nodiscard]] float ascent() const;
};

inline constexpr Style kTitle{Face::Serif, 24};
inline constexpr Style kHeading{Face::Serif, 19};
inline constexpr Style kName{Face::Serif, 17};
inline constexpr Style kBody{};
inline constexpr Style kStrong{Face::Medium, 16};
inline constexpr Style kQuiet{Face::Sans, 14, Tone::Muted};
inline constexpr Style kLabel{Face::Medium, 14, Tone::Muted};
inline constexpr Style kDetail{Face::Sans, 13, Tone::Muted};
inline constexpr Style kSmall{Face::Sans, 12, Tone::Muted};

enum class Align : std::uint8_t { Left, Centre, Right };

float text_width(std::string_view text, const Style& style);

// Text broken into lines that fit a width. If it needs more than `most_lines`, it ends in "…".
class Text {
 public:
  Text(std::string_view text, const Style& style, float room, std::size_t most_lines = 1000);
  ~Text();

  [[nodiscard]] float width() const { return width_; }
  [[nodiscard]] float height() const {
    return static_cast<float>(lines_.size()) * style_.line_height();
  }
  [[nodiscard]] std::size_t line_count() const { return lines_.size(); }

  // `x` is the left edge, the middle or the right edge, as `align` says.
  void draw(float x, float y, Align align = Align::Left) const;

 private:
  void wrap_glyphs(std::string_view text, float room, std::size_t most_lines);

  Style style_;
  std::vector<std::string> lines_;
  float width_ = 0;
};

// One line, with its baseline at `baseline`.
void draw_line(std::string_view text, const Style& style, float x, float baseline,
               Align align = Align::Left);

// A Lucide icon from assets/icons.json, in the middle of a box.
void draw_icon(const char* name, const Box& box, Tone tone, float size = 22);

}  // namespace haul::kit
