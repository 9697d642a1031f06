#include "store/reminder.hpp"

#include <charconv>

namespace haul::reminder {
namespace {

constexpr std::string_view kKey = "haul:backup-due";
constexpr Time kWeek = 7 * 24 * 60 * 60;

Time due(Storage& storage) {
  const std::string text = storage.get(kKey).value_or("");
  Time time = 0;
  std::from_chars(text.data(), text.data() + text.size(), time);
  return time;
}

}  // namespace

void note_change(Storage& storage, Time now) {
  if (due(storage) == 0) storage.set(kKey, std::to_string(now + (2 * kWeek)));
}

void note_backup(Storage& storage) { storage.remove(kKey); }

void put_off(Storage& storage, Time now) { storage.set(kKey, std::to_string(now + kWeek)); }

bool is_due(Storage& storage, Time now) {
  const Time time = due(storage);
  return time != 0 && now >= time;
}

}  // namespace haul::reminder
