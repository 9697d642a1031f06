// The Party tab: everyone's load at a glance.
#include "core/words.hpp"
#include "ui/screens/screens.hpp"
#include "ui/screens/sheet_view.hpp"

namespace haul::ui {
namespace {

using namespace kit;

class PartyTab final : public Screen {
 public:
  Heading heading(App& app) override {
    if (app.selected() == nullptr) return welcome_heading(app);
    const auto count = static_cast<std::int64_t>(app.campaign().holders.size());
    return {.title = app.campaign().name,
            .subtitle = cat(
                {preset_of(app.rules()).name, " · ", counted(count, "character", "characters")}),
            .opens = "Switch campaign"};
  }

  void on_title(App& app) override { app.open(campaigns_dialog()); }

  void body(App& app) override {
    if (app.selected() == nullptr) return welcome(app);
    for (const Shared<Holder>& holder : app.campaign().holders) {
      if (holder_card(Sheet(app.rules(), *holder), &*holder == app.selected()))
        app.show_sheet(holder->id);
    }
    if (button({.text = "New character", .icon = "plus"})) app.open(new_character_dialog());
  }
};

}  // namespace

ScreenPtr party_tab() { return std::make_unique<PartyTab>(); }

}  // namespace haul::ui
