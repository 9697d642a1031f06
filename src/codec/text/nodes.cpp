#include "codec/text/nodes.hpp"
#include <algorithm>
#include <map>
#include "core/change/change.hpp"
#include "wording/wording.hpp"

namespace haul::text {
namespace {

constexpr std::string_view kListed = "the gear lists too";

// A bag is the nearest row of its name above, or else the first below, or the one that "Sack #2"
// counts to.
void find_bags(std::vector<Node>& nodes) {
  std::map<std::string, std::int64_t> rows;  // Plus 1.
  std::map<std::string, std::int64_t> counts;
  const auto name_of = [&](std::size_t i) {
    return is_coin(nodes[i].entry) || !nodes[i].dropped.empty()
               ? ""
               : lower_case(entry_name(nodes[i].entry));
  };
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const std::int64_t count = ++counts[name_of(i)];
    rows[cat({name_of(i), " #", count})] = static_cast<std::int64_t>(i) + 1;
    if (count == 1) rows[name_of(i)] = static_cast<std::int64_t>(i) + 1;
  }
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    Node& node = nodes[i];
    const std::size_t bag = node.bag_name.empty()
                                ? kInNoBag
                                : static_cast<std::size_t>(rows[lower_case(node.bag_name)] - 1);
    // No bag ends up inside itself.
    std::size_t outer = bag;
    for (int depth = 0; depth <= limits::kBagDepth && outer != kInNoBag && outer != i; ++depth)
      outer = nodes[outer].bag;
    if (bag != kInNoBag && outer == kInNoBag) {
      node.bag = bag;
    } else if (!node.bag_name.empty()) {
      Entry noted = node.entry;
      append(noted.note, ", ", node.bag_name);
      if (validate(noted)) node.entry = std::move(noted);
    }
    rows[name_of(i)] = static_cast<std::int64_t>(i) + 1;
  }
}

// A weapon in a table of attacks, or a bag as a heading, is the one that the list of gear has.
void drop_repeats(std::vector<Node>& nodes) {
  const auto kind_of = [](const Entry& entry, bool loosely) {
    return cat({entry.what.item, loosely ? "" : " " + lower_case(entry.name)});
  };
  std::map<std::string, std::int64_t> ranks;  // A bit for each that a kind has.
  for (const Node& node : nodes) {
    for (const bool loosely : {false, true})
      ranks[kind_of(node.entry, loosely)] |= 1 << node.source->repeats;
  }
  for (Node& node : nodes) {
    const Entry& entry = node.entry;
    const int rank = node.source->repeats;
    const bool arms = is_arms(entry.what.item);
    if ((arms || is_container(entry) || rank > 1) && !is_coin(entry) &&
        ranks[kind_of(entry, arms && node.source->attack)] % (1 << rank) != 0)
      node.dropped = kListed;
  }
}

// In numbered slots, a large thing can be written in each that it fills.
void drop_second_slots(std::span<Node> nodes, const Rules& rules) {
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const Entry& entry = nodes[i].entry;
    if (!nodes[i].dropped.empty() || entry.quantity != 1 ||
        (!nodes[i].source->line.numbered && !nodes[i].source->in_table) || nodes[i].source->literal)
      continue;
    Weight rest = weight_of(weight_rule(rules, entry), 1) - kUnit;
    for (std::size_t next = i + 1; next < std::min(nodes.size(), i + 8) && rest >= kUnit &&
                                   nodes[next].source->shown <= nodes[i].source->shown + 2;
         ++next) {
      const Entry& again = nodes[next].entry;
      if (again.quantity != 1 || has(nodes[next].source->line.body, "group") ||
          entry_name(again) != entry_name(entry) || !again.note.empty() ||
          nodes[next].source->owner != nodes[i].source->owner)
        continue;
      nodes[next].dropped = "fills this slot too";
      rest -= kUnit;
    }
  }
}

// What two parts of a note list is marked. On a sheet, a later part may only describe a magic
// thing.
void find_doubles(std::vector<Node>& nodes, bool sheet) {
  std::map<std::string, std::int64_t> firsts;  // Plus 1.
  for (Node& node : nodes) {
    const Entry& entry = node.entry;
    if (!node.dropped.empty()) continue;
    std::int64_t& place =
        firsts[cat({lower_case(entry_name(entry)), is_coin(entry) ? entry.quantity : 0})];
    if (place == 0) place = &node - nodes.data() + 1;
    Node& first = nodes[static_cast<std::size_t>(place - 1)];
    if (are_apart(first, node) || (&first != &node && class_of(entry) == ItemClass::Armour))
      node.twin = &first;
    if (node.twin != nullptr && sheet && !entry.name.empty() && !entry.note.empty() &&
        entry.quantity == 1 && first.entry.quantity == 1)
      node.dropped = kListed;
  }
}

// A part that lists little but what is above only gives its weights or values. Its
// other things are marked.
void drop_second_lists(std::span<Node> nodes, Blocks& blocks) {
  constexpr std::ptrdiff_t kFewest = 4;
  const auto repeats = [](const Node& node) {
    return node.twin != nullptr && node.twin->entry.quantity == node.entry.quantity;
  };
  while (!nodes.empty()) {
    const std::span<Node> part(nodes.begin(), std::ranges::find_if(nodes, [&](const Node& node) {
                                 return are_apart(nodes[0], node);
                               }));
    nodes = nodes.subspan(part.size());
    const std::ptrdiff_t same = std::ranges::count_if(part, repeats);
    const auto tells = [&](const Node& node) {
      return repeats(node) && (node.entry.weights.size() > node.twin->entry.weights.size() ||
                               (node.entry.value && !node.twin->entry.value));
    };
    if (std::ranges::count_if(part, tells) < kFewest || same * 4 < std::ssize(part) * 3) continue;
    for (Node& node : part) {
      blocks.mark(*node.source);
      if (!repeats(node)) continue;
      node.dropped = kListed;
      Entry& first = node.twin->entry;
      if (first.weights.empty()) first.weights = node.entry.weights;
      if (!first.value) first.value = node.entry.value;
    }
  }
}

}  // namespace

std::vector<const Node*> arrange(std::vector<Node>& nodes, Blocks& blocks) {
  if (std::ranges::any_of(nodes, [](const Node& node) { return node.source->repeats > 0; }))
    drop_repeats(nodes);
  if (!blocks.strict() &&
      std::ranges::any_of(nodes, [&](const Node& node) { return are_apart(nodes[0], node); })) {
    find_doubles(nodes, blocks.has_scores);
    drop_second_lists(nodes, blocks);
  }
  if (!blocks.strict()) find_sums(nodes, blocks);
  if (!blocks.strict() && preset_of(blocks.out.rules).numbered)
    drop_second_slots(nodes, blocks.out.rules);
  for (Node& node : nodes) {
    // That is how a player says to keep it.
    if (spelt(node.source->line.body.first(match(node.source->line.body, "heading colon")))
            .starts_with("Item:"))
      node.dropped = {};
    if (node.dropped.empty() && is_coin(node.entry) && node.entry.quantity == 0 &&
        !blocks.strict() && !node.source->literal && blocks.sources.size() > 1) {
      node.dropped = "are none";
      blocks.settle(node.source->shown, LineKind::Skipped, cat({"No ", entry_name(node.entry)}));
      continue;
    }
    if (node.dropped.empty()) continue;
    if (blocks.out.lines[node.source->shown].others.empty()) blocks.offer_thing(*node.source);
    blocks.settle(node.source->shown, LineKind::Skipped,
                  cat({"Skipped “", entry_label(node.entry), "”, which ", node.dropped}));
    blocks.mark(*node.source);
  }
  if (std::ranges::any_of(nodes, [](const Node& node) { return !node.bag_name.empty(); }))
    find_bags(nodes);

  std::vector<std::vector<std::size_t>> contents(nodes.size() + 1);
  for (std::size_t i = nodes.size(); i-- > 0;)
    if (nodes[i].dropped.empty() || !contents[i].empty())
      contents[std::min(nodes[i].bag, nodes.size())].push_back(i);
  std::vector<const Node*> order;
  for (std::vector<std::size_t> next = contents.back(); !next.empty();) {
    const std::size_t i = next.back();
    next.pop_back();
    Entry& entry = nodes[i].entry;
    entry.depth = static_cast<std::uint8_t>(
        nodes[i].bag == kInNoBag
            ? 0
            : std::min(nodes[nodes[i].bag].entry.depth + 1, limits::kBagDepth));
    // What is under "3 gems" may be those three.
    blocks.mark(*nodes[i].source,
                !contents[i].empty() && !is_container(entry) && entry.quantity > 1);
    entry.container |= !contents[i].empty() && !is_container(entry);
    order.push_back(&nodes[i]);
    next.insert(next.end(), contents[i].begin(), contents[i].end());
  }
  return order;
}

}  // namespace haul::text
