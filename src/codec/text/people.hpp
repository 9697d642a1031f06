// Whether some words name a person.
#pragma once

#include "codec/text/tokens.hpp"

namespace haul::text {

// In small letters, and no "of" or "the".
bool is_small(const Token& word);
// "Ada Quill (elf)" and "Ada, the Bold", but not "May 5", "Common" or "From the cellar".
bool is_proper(Tokens title);
// "Ada" or "Ada Quill", but not "Monday" or "Sword".
bool names_person(Tokens name);
// The name of "Ada level 2 thief", "Ada (T2)" or "Old Nan, porter, hp 2"; or none.
Tokens member_in(Tokens line);
// The "Ada" of "Rope (Ada)", but not "Cursed" or the "Sleep" of "Scroll (Sleep)".
bool may_name_owner(Tokens note, Tokens thing);
// "Tam (porter, 1 sp a day)".
bool is_servant(Tokens title);
// "Goblins", but not "Marcus" or "Tess".
bool is_group(Tokens title);

}  // namespace haul::text
