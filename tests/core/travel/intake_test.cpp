#include <doctest/doctest.h>

#include <vector>

#include "codec/text/text.hpp"
#include "core/travel/travel.hpp"
#include "support/sheets.hpp"

namespace haul::test {
namespace {

using enum Intake::Route;
using Routes = std::vector<Intake::Route>;

Import import_of(const Reading& reading, const Holder* taker, bool aimed = false) {
  return {.rules = reading.rules,
          .holders = reading.holders,
          .bare_list = reading.bare_list,
          .names_gear = reading.names_gear,
          .names_rules = reading.names_rules,
          .taker = taker,
          .aimed = aimed};
}

TEST_CASE("intake: a list goes to a sheet, a sheet to the campaign, and other rules start one") {
  const Campaign open = with_odo("Rope");
  const auto check = [&](const char* text, bool aimed, const Routes& routes, Intake::Route usual) {
    INFO(text);
    const Reading reading = read_sheet(text, open.rules).value();
    const Intake intake = plan_intake(&open, import_of(reading, &odo(open), aimed));
    CHECK(intake.routes == routes);
    CHECK(intake.usual == usual);
    CHECK(plan_intake(nullptr, import_of(reading, nullptr)).routes == Routes{Start});
  };
  check("Sword\nShield", false, {Things, Join}, Things);
  check("Sword\nShield", true, {Things}, Things);
  check("# Ada\nSword", false, {Join}, Join);
  check("# Ada\nSword", true, {Join, Things}, Join);
  check("# Ada\n# Bo", true, {Join, Start}, Join);
  check("Sword\nAt home:\nTent", true, {Join}, Join);
  check("Rules: slots\n# Ada\nSword", false, {Join, Start}, Start);
}

TEST_CASE("intake: the sheet that is shown with a list's things is the one that results") {
  const Campaign open = with_odo("No gear\n2 Torches\n30 gp");
  const Reading reading = read_sheet("Light gear\n2 Torches\nSword\n5 gp", open.rules).value();
  const Import text = import_of(reading, &odo(open));
  const Campaign result = after(open, taking_things(text));
  CHECK(rows(result) == "4 Torches, 35 gp, Sword");
  CHECK(odo(result).gear == Gear::Light);
  CHECK(!compare(with_things(odo(open), taking_things(text)), odo(result)).differs());
}

TEST_CASE(
    "intake: a list of who has what gives things to those who are here, and a sheet never does") {
  const Campaign open =
      from_text("# Odo\nSTR 9\nRope\n# Guard\nSTR 9\n# Guard\nSTR 8\n# Vault (hoard)");
  const auto joined = [&](const char* text, bool aimed) {
    const Reading reading = read_sheet(text, open.rules).value();
    const Campaign result =
        after(open, joining(import_of(reading, &*open.holders[3], aimed), open));
    std::string all;
    for (std::size_t i = 0; i < result.holders.size(); ++i) {
      if (!result.holders[i]->entries.empty()) append(all, "; ", cat({i, " ", rows(result, i)}));
    }
    return all;
  };
  CHECK(joined("Odo: mace, bell\nBo: lute\nParty: tent, 9 gp", true) ==
        "0 Rope, Mace, Bell; 3 Tent, 9 gp; 4 Lute");
  CHECK(joined("Odo: mace, bell\nBo: lute\nParty: tent, 9 gp", false) ==
        "0 Rope, Mace, Bell; 4 Lute; 5 Tent, 9 gp");
  CHECK(joined("Mace\nAt home:\nTent", false) == "0 Rope; 3 Mace; 4 Tent");
  CHECK(joined("Owner|Item\nodo|Mace\nGuard|Bell", false) == "0 Rope, Mace; 4 Bell");
  CHECK(joined("# Odo\nSTR 9\nMace\n# Bo\nBell", false) == "0 Rope; 4 Mace; 5 Bell");
  CHECK(joined("Rules: stone\n# Odo\nMace\n# Bo\nBell", false) == "0 Rope; 4 Mace; 5 Bell");
}

TEST_CASE("intake: a party's things with no owner are one stash, however often they come") {
  Campaign open = with_odo("Rope");
  const Reading reading = read_sheet("Odo: mace, bell\nBo: lute\nParty: tent", open.rules).value();
  for (int i = 0; i < 2; ++i) open = after(open, joining(import_of(reading, nullptr), open));
  REQUIRE(open.holders.size() == 3);
  CHECK(open.holders[2]->name == "Shared");
  CHECK(open.holders[2]->kind == HolderKind::Stash);
  CHECK(rows(open, 2) == "2 Tents");

  // Beside an animal, they are those of a character with no name.
  const Reading alone = read_sheet("Sword\n# Bess (mule)\nTent", open.rules).value();
  CHECK(joining(import_of(alone, nullptr), open.rules)[0].kind == HolderKind::Character);
}

}  // namespace
}  // namespace haul::test
