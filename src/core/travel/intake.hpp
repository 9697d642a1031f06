// What adding an imported text would do to the open campaign.
#pragma once

#include <vector>

#include "core/party/party.hpp"
#include "core/sheet/sheet.hpp"

namespace haul {

// What was read, and where it was put.
struct Import {
  const Rules& rules;
  const std::vector<Holder>& holders;  // At least one.
  bool bare_list = false;              // Things with no owner of their own.
  bool names_gear = false;
  bool names_rules = false;
  const Holder* taker = nullptr;  // Who would get its things, if anyone.
  bool aimed = false;             // It was put in the taker's own box.
};

struct Intake {
  enum class Route : std::uint8_t {
    Things,  // The taker gets the things of its one holder.
    Join,    // Its holders are added to the open campaign.
    Start,   // They make a new one.
  };

  std::vector<Route> routes;
  Route usual;
};

// `open` is null on a phone with no campaign.
Intake plan_intake(const Campaign* open, const Import& text);

// Whether it has no holder, no thing and no setting to add.
bool is_empty(const Import& text);

// Its holders, under these rules. If their own rules have no gear setting, people get the gear that
// their things suggest. What a party's list gives no owner is a stash.
std::vector<Holder> joining(const Import& text, const Rules& rules);

// The action of Route::Join. Where a list only says who has what, things go to the holders that
// have those names, and those with no owner to the one whose box took it, or to the taker if it
// names no character.
AddHolders joining(const Import& text, const Campaign& open);

// The action of Route::Things. It needs a taker.
AddEntries taking_things(const Import& text);
Holder with_things(Holder taker, const AddEntries& added);

}  // namespace haul
