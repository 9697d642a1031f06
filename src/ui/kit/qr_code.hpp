#pragma once

#include <string_view>

namespace haul::kit {

// `modules` is a square of "0" and "1", with a line break after each row.
void qr_code(std::string_view modules);

}  // namespace haul::kit
