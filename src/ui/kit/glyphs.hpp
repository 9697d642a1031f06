// Puts what the browser draws into ImGui's atlas: single glyphs for its fonts, and whole pictures.
#pragma once

#include <string>
#include <string_view>

#include "ui/kit/paint.hpp"

namespace haul::kit {

enum class Face : std::uint8_t { Sans, Medium, Serif, Icon };

// Adds a font for each face of text. None is downloaded.
void load_fonts();

ImFont* font(Face face);

// A font as the shell takes it.
std::string font_name(Face face, float device_size, ImU32 ink);

// Draws a line of text or an icon as one image, with the pen at a point of the screen.
void draw_picture(const std::string& font, std::string_view text, ImVec2 pen);

// Call between frames, so that the atlas does not grow for ever.
void forget_old_pictures();

}  // namespace haul::kit
