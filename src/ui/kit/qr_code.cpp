#include "ui/kit/qr_code.hpp"

#include <algorithm>
#include <cmath>

#include "ui/kit/layout.hpp"

namespace haul::kit {

void qr_code(std::string_view modules) {
  constexpr float kQuietZone = 4;
  const std::size_t stride = modules.find('\n') + 1;
  const float across = static_cast<float>(stride - 1) + (2 * kQuietZone);
  // A whole number of device pixels to a module keeps them all one size.
  const float room = std::min(cursor().width, view().height - 100);
  const float module = std::max(std::floor(room * view().ratio / across), 1.0F) / view().ratio;
  const Box block = place(module * across);
  const Box box{std::round(block.x + ((block.w - block.h) / 2)), std::round(block.y), block.h,
                block.h};
  // Black on white in the dark too, since not every camera reads the reverse.
  fill(box, Tone::White, module);
  const auto along = [&](std::size_t count) {
    return (static_cast<float>(count) + kQuietZone) * module;
  };
  for (std::size_t at = modules.find('1'); at < modules.size(); at = modules.find('1', at)) {
    const std::size_t run = modules.find_first_not_of('1', at) - at;
    fill({box.x + along(at % stride), box.y + along(at / stride), module * static_cast<float>(run),
          module},
         Tone::Black);
    at += run;
  }
  add_node({.role = "img", .name = "QR code of the link", .box = box});
}

}  // namespace haul::kit
