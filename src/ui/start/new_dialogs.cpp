// Making a character or another holder, and making a campaign.
#include <bit>
#include "base/base.hpp"
#include "ui/common/common.hpp"
#include "ui/import/import.hpp"
#include "ui/kit/kit.hpp"
#include "ui/rules/rules.hpp"
#include "ui/start/start.hpp"

namespace haul::ui {
namespace {

using namespace kit;

void preset_choice(PresetId& chosen) {
  label("Rules");
  chosen = ruleset_choice("Rules", chosen).value_or(chosen);
  paragraph(presets()[chosen].summary);
}

class NewCharacter final : public Screen {
 public:
  explicit NewCharacter(HolderKind kind) : kind_(kind) {}

  Heading heading(App& /*app*/) override { return {.title = "New " + kind_text({.kind = kind_})}; }

  void body(App& app) override {
    bool entered = draft_field({.name = "Name", .flags = kTakesFocus}, name_);
    {
      const unsigned asked =
          kind_ == HolderKind::Hireling ? scores_in_limits(app.rules()) : 0b111111;
      Columns columns(std::max(std::popcount(asked), 1), 90);
      for (std::size_t i = 0; i < scores_.size(); ++i) {
        if ((asked & (1U << i)) == 0) continue;
        columns.next();
        entered |= draft_field(
            {.name = kScoreNames.at(i), .placeholder = "10", .flags = kWholeNumber}, scores_.at(i));
      }
    }
    if (kind_ == HolderKind::Hireling) pay_fields(app, pay_);
    if (!app.has_campaign()) preset_choice(preset_);
    if (entered) create(app);
  }

  void foot(App& app) override {
    if (button({.text = "Create", .look = Look::Primary})) create(app);
  }

 private:
  void create(App& app) {
    Holder holder = new_character(std::string(trimmed(name_)));
    holder.kind = kind_;
    holder.wage = pay_.wage;
    holder.share = pay_.share;
    if (holder.name.empty()) holder.name = kUnnamedHolder;
    for (std::size_t i = 0; i < scores_.size(); ++i) {
      if (trimmed(scores_.at(i)).empty()) continue;
      const auto score = read_number(app, kScoreNames.at(i), scores_.at(i), limits::kLowestScore,
                                     limits::kHighestScore);
      if (!score) return;
      holder.scores.at(i) = static_cast<std::uint8_t>(*score);
    }
    const AddHolders add{.holders = {holder}, .outfitting = true};
    if (app.has_campaign() ? app.act(add)
                           : app.start_campaign(kUnnamedCampaign, preset_rules(preset_), add)) {
      app.show_sheet(app.newcomer());
    }
  }

  HolderKind kind_;
  Profile pay_{.kind = HolderKind::Hireling};
  std::string name_;
  std::array<std::string, 6> scores_;
  PresetId preset_ = 0;
};

class NewHolder final : public Screen {
 public:
  Heading heading(App& /*app*/) override { return {.title = "Add to the party"}; }

  void body(App& app) override {
    struct Kind {
      const char* icon;
      const char* detail;
      ItemId breed;
    };
    constexpr std::array<Kind, 6> kKinds{{{"user", "", 0},
                                          {"user-plus", "for a wage or a share", 0},
                                          {"paw-print", "a mule, a horse", items::kMule},
                                          {"caravan", "or a boat", items::kCart},
                                          {"house", "what is left at home", 0},
                                          {"gem", "loot to pack or share", 0}}};
    const Card card(Card::Rows);
    for (std::size_t i = 0; i < kKinds.size(); ++i) {
      Holder holder;
      holder.kind = static_cast<HolderKind>(i);
      if (!menu_row(kKinds.at(i).icon, capitalised(kind_text(holder)), kKinds.at(i).detail))
        continue;
      app.close();
      if (is_person(holder)) return app.open(new_character_dialog(holder.kind));
      holder.breed.item = kKinds.at(i).breed;
      holder.name = free_name(app.campaign(), capitalised(kind_text(holder)));
      if (!app.act(AddHolders{{holder}})) return;
      if (holder.kind == HolderKind::Hoard) app.show(Tab::Loot);
      app.open(profile_dialog(app.newcomer()));
    }
    if (menu_row("import", "Import", "a list, a file or a link")) app.open(import_dialog());
  }
};

class NewCampaign final : public Screen {
 public:
  Heading heading(App& /*app*/) override { return {.title = "New campaign"}; }

  void body(App& app) override {
    if (draft_field({.name = "Name", .placeholder = kUnnamedCampaign, .flags = kTakesFocus}, name_))
      create(app);
    preset_choice(preset_);
  }

  void foot(App& app) override {
    if (button({.text = "Create", .look = Look::Primary})) create(app);
  }

 private:
  void create(App& app) {
    const std::string_view name = trimmed(name_);
    if (app.start_campaign(name.empty() ? kUnnamedCampaign : name, preset_rules(preset_),
                           AddHolders{}))
      app.show(Tab::Sheet);
  }

  std::string name_;
  PresetId preset_ = 0;
};

}  // namespace

ScreenPtr new_character_dialog(HolderKind kind) { return std::make_unique<NewCharacter>(kind); }
ScreenPtr new_holder_dialog() { return std::make_unique<NewHolder>(); }
ScreenPtr new_campaign_dialog() { return std::make_unique<NewCampaign>(); }

}  // namespace haul::ui
