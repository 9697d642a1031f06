// An opened invite. Nothing is stored until the player joins.
#include <algorithm>

#include "base/base.hpp"
#include "core/travel/travel.hpp"
#include "ui/common/common.hpp"
#include "ui/table/dialogs.hpp"

namespace haul::ui {
namespace {

using namespace kit;

std::vector<const Holder*> characters_of(const Campaign& campaign) {
  std::vector<const Holder*> characters;
  for (const Shared<Holder>& holder : campaign.holders) {
    if (holder->kind == HolderKind::Character) characters.push_back(&*holder);
  }
  return characters;
}

std::vector<std::string_view> names_of(const std::vector<const Holder*>& holders) {
  std::vector<std::string_view> names;
  names.reserve(holders.size());
  for (const Holder* holder : holders) names.emplace_back(holder->name);
  return names;
}

class JoinScreen final : public Screen {
 public:
  JoinScreen(Letter invite, Campaign joined)
      : invite_(std::move(invite)), table_(std::move(joined)), characters_(characters_of(table_)) {
    const auto free = std::ranges::find(characters_, free_character(table_), &Holder::id);
    picked_ = static_cast<std::size_t>(free - characters_.begin());
  }

  Heading heading(App& /*app*/) override {
    return {.title = table_.name,
            .subtitle = cat({"An invite · ", preset_of(table_.rules).name}),
            .undoes = false};
  }

  void body(App& app) override {
    std::vector<std::string_view> names = names_of(characters_);
    names.insert(names.end(), {"Somebody else", "Nobody"});
    label("Who do you play?");
    picked_ = choice("Who do you play?", names, picked_).value_or(picked_);
    if (brings_own()) own_choice(app);
    if (const Holder* shown = brings_own() ? brought(app) : played()) {
      const Card card;
      load_summary(Sheet(table_.rules, *shown));
    }
    if (!brings_own() && played() == nullptr)
      paragraph("The others will see this phone as the referee's.");
    if (!invite_.live) return;
    label("This table plays live");
    const Card card(Card::Rows);
    live_ ^= live_switch(live_);
  }

  void foot(App& app) override {
    paragraph("Everyone at the table sees and can change the whole party.", kQuiet, Align::Centre);
    if (button({.text = "Join", .look = Look::Primary})) take_up(app);
  }

 private:
  [[nodiscard]] bool brings_own() const { return picked_ == characters_.size(); }

  [[nodiscard]] const Holder* played() const {
    return picked_ < characters_.size() ? characters_[picked_] : nullptr;
  }

  // The characters on this phone that are not at the table.
  [[nodiscard]] std::vector<const Holder*> at_home(const App& app) const {
    std::vector<const Holder*> own;
    for (const Save& save : app.library.saves()) {
      for (const Holder* holder : characters_of(save.campaign)) {
        if (find_holder(table_, holder->id) == nullptr) own.push_back(holder);
      }
    }
    return own;
  }

  [[nodiscard]] const Holder* brought(const App& app) const {
    const std::vector<const Holder*> own = at_home(app);
    return own_ < own.size() ? own[own_] : nullptr;
  }

  void own_choice(App& app) {
    std::vector<std::string_view> names = names_of(at_home(app));
    if (!names.empty()) {
      names.emplace_back("A new character");
      label("Bring one of yours");
      own_ = choice("Bring one of yours", names, own_).value_or(own_);
    }
    if (brought(app) == nullptr &&
        draft_field({.name = "Name", .placeholder = "Of your character"}, name_))
      take_up(app);
  }

  void take_up(App& app) {
    const Holder* kept = brought(app);
    const std::string_view name = trimmed(name_);
    const Holder own = kept != nullptr
                           ? departing(*kept)
                           : new_character(std::string(name.empty() ? kUnnamedHolder : name));
    Result<Campaign> joined =
        brings_own() ? join_with(invite_, own, App::moment())
                     : join(invite_, played() != nullptr ? played()->id : 0, App::moment());
    if (!app.check(joined) || !app.start_campaign(std::move(*joined))) return;
    if (live_) app.act(SetLive{true});
    const Holder* mine = own_character(app.latest());
    if (mine == nullptr) return app.show(Tab::Party);
    app.show_sheet(mine->id);
  }

  Letter invite_;
  Campaign table_;  // As it would be on joining.
  std::vector<const Holder*> characters_;
  std::size_t picked_ = 0;  // Past the characters come one's own, and then nobody.
  std::size_t own_ = 0;
  std::string name_;
  bool live_ = false;
};

class RejoinScreen final : public Screen {
 public:
  explicit RejoinScreen(Letter invite) : invite_(std::move(invite)) {}

  Heading heading(App& /*app*/) override {
    return {.title = (*invite_.checkpoint)->common.campaign.name,
            .subtitle = "A new invite",
            .undoes = false};
  }

  void body(App& /*app*/) override {
    paragraph(
        "This table has changed its secret. Join again if this invite came from somebody at the "
        "table. You keep your character, and all that you have not sent.",
        kBody);
  }

  void foot(App& app) override {
    if (button({.text = "Join", .look = Look::Primary}) &&
        app.check(take_in(app, {.letter = invite_, .new_secret = true})))
      app.show(Tab::Party);
  }

 private:
  Letter invite_;
};

}  // namespace

ScreenPtr join_screen(Letter invite, Campaign joined) {
  return std::make_unique<JoinScreen>(std::move(invite), std::move(joined));
}

ScreenPtr rejoin_screen(Letter invite) { return std::make_unique<RejoinScreen>(std::move(invite)); }

}  // namespace haul::ui
