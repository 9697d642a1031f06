// Every screen, by the function that makes it.
#pragma once

#include <functional>

#include "codec/document.hpp"
#include "ui/app.hpp"

namespace haul::ui {

ScreenPtr sheet_tab();
ScreenPtr party_tab();
ScreenPtr loot_tab();
ScreenPtr parley_tab();
ScreenPtr more_tab();

// `fragment` is as it stands in the address.
ScreenPtr link_preview(App& app, std::string_view fragment);
ScreenPtr parcel_preview(const Document& document);

ScreenPtr entry_dialog(HolderId holder, EntryId entry);
ScreenPtr treasure_dialog(HolderId holder);
ScreenPtr wares_dialog(HolderId holder);
ScreenPtr sell_dialog(HolderId holder, EntryId entry);
ScreenPtr change_dialog(HolderId holder);
ScreenPtr profile_dialog(HolderId holder);
ScreenPtr new_character_dialog(HolderKind kind = HolderKind::Character);
ScreenPtr campaigns_dialog();
ScreenPtr new_campaign_dialog();
ScreenPtr rules_dialog();
ScreenPtr about_dialog();
ScreenPtr import_dialog();
ScreenPtr new_holder_dialog();
ScreenPtr give_dialog(HolderId holder, EntryId entry, std::optional<std::int64_t> count);
ScreenPtr stow_dialog(HolderId holder, EntryId entry);
ScreenPtr split_dialog(HolderId holder);
ScreenPtr split_dialog(Portion stack);
ScreenPtr leave_dialog(HolderId holder);
ScreenPtr ledger_dialog();
ScreenPtr share_holder_dialog(const App& app, HolderId holder);
ScreenPtr share_party_dialog(const App& app);
ScreenPtr share_parcel_dialog(const App& app, const Parcel& parcel);

// After a Give in this pass, shows the links for receivers who are on other phones.
void offer_parcels(App& app);

// A card of the newest lines. Returns whether the row for more was tapped.
bool ledger_rows(App& app, std::size_t most, const char* more);

void elsewhere_toggle(App& app, const Holder& holder);

// Asks before something that Undo cannot take back.
ScreenPtr confirm_dialog(std::string title, std::string text, const char* verb,
                         std::function<void(App&)> then);

// Lists the holders that pass a test, for the player to pick one.
ScreenPtr holder_dialog(std::string title, bool (*listed)(const Profile&),
                        std::function<void(App&, HolderId)> then);

// What a tab shows while the campaign has nobody in it.
Heading welcome_heading(const App& app);
void welcome(App& app);

// Adds the sample party as a campaign of its own.
void open_sample(App& app);

void back_up(App& app);
void backup_reminder(App& app);

// Offers to restore the text of a backup file.
void open_backup(App& app, std::string_view text);

// Says so, on every page, when a save does not open or a change could not be stored.
void storage_warnings(App& app);

}  // namespace haul::ui
