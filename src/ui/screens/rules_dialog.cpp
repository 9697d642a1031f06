// The campaign's ruleset and its switches.
#include "core/words.hpp"
#include "ui/screens/forms.hpp"
#include "ui/screens/screens.hpp"

namespace haul::ui {
namespace {

using namespace kit;

class RulesDialog final : public Screen {
 public:
  Heading heading(App& app) override {
    return {.title = "Rules", .subtitle = preset_of(app.rules()).name};
  }

  void body(App& app) override {
    Rules rules = app.rules();
    std::vector<std::string_view> names;
    for (const Preset& preset : presets()) names.emplace_back(preset.name);
    if (const auto tapped = choice("Ruleset", names, rules.preset))
      rules = rules_for(app.campaign(), static_cast<PresetId>(*tapped));
    paragraph(preset_of(rules).summary);
    label("Wealth is counted in");
    if (const auto wealth = choice("Kind of wealth", {"Coins", "Treasures"},
                                   static_cast<std::size_t>(rules.wealth))) {
      rules.wealth = static_cast<Wealth>(*wealth);
    }
    label(cat({"Coins, at ", rules.coins.per_unit, " to a ", rules.unit}));
    if (const auto rounding =
            choice("Coins", {"In proportion", "Full bags only", "Round up", "Weightless"},
                   static_cast<std::size_t>(rules.coins.rounding))) {
      rules.coins.rounding = static_cast<CoinRounding>(*rounding);
    }
    if (rules != app.rules()) app.act(SetRules{rules});
  }

  void foot(App& app) override { done_button(app); }
};

}  // namespace

ScreenPtr rules_dialog() { return std::make_unique<RulesDialog>(); }

}  // namespace haul::ui
