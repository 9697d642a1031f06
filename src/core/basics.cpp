#include "core/basics.hpp"

#include <utility>

namespace haul {

std::unexpected<std::string> refuse(std::string reason) {
  return std::unexpected(std::move(reason));
}

}  // namespace haul
