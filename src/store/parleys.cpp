#include "store/parleys.hpp"

#include <algorithm>

#include "codec/archive.hpp"
#include "codec/base62.hpp"
#include "codec/document.hpp"

namespace haul {
namespace {

template <class Archive>
void fields(Archive& archive, Parley& parley) {
  auto& [talk, hidden] = parley;
  sparse(archive, talk.speaker, {}, &Speaker::holder, &Speaker::charisma, &Speaker::intelligence,
         &Speaker::wisdom, &Speaker::adjustment);
  sparse(archive, talk, {}, &Talk::speaker_picked, &Talk::bonus_helps, &Talk::roll,
         &Talk::first_die, &Talk::called, &Talk::ruse, &Talk::supposed_die);
  archive(hidden.mood, hidden.roleplay, hidden.die, hidden.roll);
}

std::string write_parley(Parley parley) {
  Writer out;
  fields(out, parley);
  return to_base62(sealed(std::move(out.bytes)));
}

Parley read_parley(std::string_view text) {
  const std::string bytes = from_base62(text).value_or("");
  Reader in(bytes);
  Parley parley;
  fields(in, parley);
  // Only a whole text, checksum and all, comes out the same when written again.
  return is_valid(parley) && write_parley(parley) == text ? parley : Parley{};
}

}  // namespace

std::string parley_key(CampaignId campaign) { return "haul:parley:" + std::to_string(campaign); }

Parley Parleys::get(CampaignId campaign) {
  const std::string text = storage_.get(parley_key(campaign)).value_or("");
  for (const Unstored& kept : unstored_) {
    if (kept.campaign == campaign && kept.instead_of == text) return kept.parley;
  }
  forget(campaign);
  return read_parley(text);
}

void Parleys::set(CampaignId campaign, const Parley& parley) {
  const std::string key = parley_key(campaign);
  forget(campaign);
  if (storage_.set(key, write_parley(parley)) != Stored::Yes) {
    unstored_.push_back(
        {.campaign = campaign, .parley = parley, .instead_of = storage_.get(key).value_or("")});
  }
}

bool Parleys::is_stored(CampaignId campaign) const {
  return !std::ranges::contains(unstored_, campaign, &Unstored::campaign);
}

void Parleys::forget(CampaignId campaign) {
  std::erase_if(unstored_, [&](const Unstored& kept) { return kept.campaign == campaign; });
}

}  // namespace haul
