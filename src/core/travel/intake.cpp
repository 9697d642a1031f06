#include "core/travel/intake.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/change/change.hpp"

namespace haul {
namespace {

constexpr std::string_view kSharedStash = "Shared";

// A list of several owners says what it has, and nothing more of it.
bool is_only_listed(const Holder& listed, const Import& text) {
  return text.holders.size() > 1 && !text.names_rules && !text.names_gear &&
         !listed.entries.empty() &&
         static_cast<const Profile&>(listed) == Profile{.name = listed.name, .gear = listed.gear};
}

std::ptrdiff_t characters_in(const Import& text) {
  return std::ranges::count(text.holders, HolderKind::Character, &Holder::kind);
}

// Beside two or more characters, the things with no owner are the party's.
bool is_shared(const Holder& listed, const Import& text) {
  return listed.name == kUnnamedHolder && is_only_listed(listed, text) && characters_in(text) > 2;
}

// Null if the text describes it, or unless exactly one holder has its name.
const Holder* known_as(const Holder& listed, const Import& text, const Campaign& open) {
  if (!is_only_listed(listed, text)) return nullptr;
  if (listed.name == kUnnamedHolder && (text.aimed || characters_in(text) == 1)) return text.taker;
  const std::string name = lower_case(is_shared(listed, text) ? kSharedStash : listed.name);
  if (name == lower_case(kUnnamedHolder)) return nullptr;

  const Holder* found = nullptr;
  for (const Shared<Holder>& holder : open.holders) {
    if (lower_case(holder->name) == name && std::exchange(found, &*holder) != nullptr)
      return nullptr;
  }
  return found;
}

}  // namespace

Intake plan_intake(const Campaign* open, const Import& text) {
  using enum Intake::Route;
  if (open == nullptr) return {.routes = {Start}, .usual = Start};
  const bool same_rules = open->rules == text.rules;
  const bool alone = text.holders.size() == 1;
  Intake intake{.routes = {Join}, .usual = same_rules ? Join : Start};
  if (text.taker != nullptr && text.bare_list) {
    intake = {.routes = {Things}, .usual = Things};
    if (same_rules && !text.aimed) intake.routes.push_back(Join);
  } else if (text.taker != nullptr && text.aimed && alone) {
    intake.routes.push_back(Things);
  }
  // The taker's own list is no party, though it has a stash or a mule.
  const bool own = text.taker != nullptr && text.aimed && characters_in(text) == 1 &&
                   text.holders.front().name == kUnnamedHolder;
  if (!same_rules || (!alone && !own)) intake.routes.push_back(Start);
  return intake;
}

bool is_empty(const Import& text) {
  return text.bare_list && !text.names_gear && text.holders.front().entries.empty();
}

AddEntries taking_things(const Import& text) {
  const Holder& from = text.holders.front();
  return {.holder = text.taker->id,
          .entries = from.entries,
          .gear = text.names_gear ? std::optional(from.gear) : std::nullopt};
}

Holder with_things(Holder taker, const AddEntries& added) {
  taker.gear = added.gear.value_or(taker.gear);
  add_entries(taker.entries, added.entries);
  return taker;
}

std::vector<Holder> joining(const Import& text, const Rules& rules) {
  std::vector<Holder> holders = text.holders;
  for (Holder& holder : holders) {
    if (is_shared(holder, text))
      static_cast<Profile&>(holder) = {.kind = HolderKind::Stash,
                                       .name = std::string(kSharedStash)};
    if (is_person(holder) && holder.gear == Gear::None && !text.names_gear)
      holder.gear = suggested_gear(rules, holder);
  }
  return holders;
}

AddHolders joining(const Import& text, const Campaign& open) {
  AddHolders action;
  std::vector<Holder> holders = joining(text, open.rules);
  for (std::size_t i = 0; i < holders.size(); ++i) {
    Holder& listed = holders[i];
    if (const Holder* known = known_as(text.holders[i], text, open)) {
      auto same = std::ranges::find(action.things, known->id, &AddEntries::holder);
      if (same == action.things.end()) same = action.things.insert(same, {.holder = known->id});
      same->entries.insert(same->entries.end(), listed.entries.begin(), listed.entries.end());
      renumber(same->entries);
    } else {
      action.holders.push_back(std::move(listed));
    }
  }
  return action;
}

}  // namespace haul
