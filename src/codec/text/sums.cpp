// Lines that would count something twice: a sum beside its parts, and a purse before and after.
#include <algorithm>
#include "codec/text/nodes.hpp"
#include "core/load/load.hpp"

namespace haul::text {
namespace {

bool is_starting(const Node& node) { return starts(node.source->line.body, "starting"); }

// "Starting gold: 110" and "Gold left: 13" are one purse, and two lines of "Gold:" may be.
void find_balances(std::span<Node> nodes) {
  std::array<Node*, items::kElectrum + 1> last{};
  std::array<Node*, items::kElectrum + 1> first{};
  for (Node& node : nodes) {
    const Tokens line = node.source->line.body;
    if (!is_coin(node.entry) || node.source->literal) continue;
    Node*& earliest = first.at(node.entry.what.item);
    if (earliest == nullptr) earliest = &node;
    if (earliest->source != node.source && is_starting(*earliest) && earliest->dropped.empty() &&
        !starts(line, "whose|left? coin|cash") && !has(line, "left"))
      node.twin = earliest;
    // "Remaining: 89 gp", "89 gp left".
    const bool rest = is(line, "left colon? money") || is(line, "money left");
    if (!rest && !starts(line, "whose|left? coin|heading left|group? colon")) continue;
    Node* before = std::exchange(last.at(node.entry.what.item), &node);
    if (rest && before == nullptr) before = earliest;
    if (before == nullptr || before->source == node.source || before->entry.dropped ||
        node.entry.dropped)
      continue;
    if (is_starting(*before) && starts(before->source->line.body, "whose coin|cash") &&
        (rest || starts(line, "whose|left? coin|cash"))) {
      before->dropped = "a later line replaces";
    } else if (!are_apart(*before, node)) {
      node.twin = before;
    }
  }
}

// The things that stand under the first: indented, or as bullets under a plain line.
std::span<Node> nodes_under(std::span<Node> nodes) {
  constexpr std::size_t kMostParts = 60;
  const Source& head = *nodes[0].source;
  std::size_t end = 1;
  for (; end < std::min(nodes.size(), kMostParts); ++end) {
    const Source& part = *nodes[end].source;
    if (part.heading != head.heading || part.in_table ||
        (part.indent <= head.indent + 1 && (head.line.marked || !part.line.marked)))
      break;
  }
  return nodes.subspan(1, end - 1);
}

// Coins over an indented list, or a word for a whole sort of thing.
bool may_sum(const Node& head, const Node& part) {
  if (is_coin(head.entry)) return part.source->indent > head.source->indent + 1;
  const std::vector<Token> name = lex(head.entry.name);
  return head.entry.what.item == items::kUnknown
             ? ends(name, "heading|part")
             : name.empty() && class_of(head.entry) >= ItemClass::Trinket &&
                   !is_container(head.entry) &&
                   has(lead(head.source->line.body, 4), "heading|part");
}

// "3 gems" over three gems, and "160 gp" over what comes to that, only add them up.
void drop_sums(std::span<Node> nodes, const Rules& rules) {
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    Node& head = nodes[i];
    const std::span<Node> parts = nodes_under(nodes.subspan(i));
    if (parts.size() < 2 || (i > 0 && nodes[i - 1].source == head.source) ||
        !may_sum(head, parts[0]))
      continue;
    const Copper sum = total_value(rules, {&head.entry, 1});
    Copper worth = 0;
    std::int64_t count = 0;
    bool alike = !is_coin(head.entry);
    bool valued = true;
    for (const Node& part : parts) {
      const Copper own = total_value(rules, {&part.entry, 1});
      worth += own;
      valued &= own > 0;
      count += part.entry.quantity;
      alike &= head.entry.what.item == items::kUnknown ||
               item(part.entry.what.item).like == item(head.entry.what.item).like;
    }
    const bool counts = alike && count == head.entry.quantity;
    if (sum > 0 ? !valued || (sum != worth && (!counts || head.entry.value != worth)) : !counts)
      continue;
    head.dropped = "the lines under it list";
    for (Node& part : parts) part.bag = part.bag == i ? head.bag : part.bag;
  }
}

// A bag that weighs as much as its contents may have been weighed with them.
void mark_gross_weights(std::span<const Node> nodes, Blocks& blocks) {
  const Rules& rules = blocks.out.rules;
  const auto weight = [&](const Entry& entry) {
    return weight_of(weight_rule(rules, entry), entry.quantity);
  };
  std::vector<Weight> held(nodes.size());
  for (std::size_t i = nodes.size(); i-- > 0;) {
    const Node& node = nodes[i];
    if (node.bag < i) held[node.bag] += held[i] + weight(node.entry);
    if (held[i] == 0 || node.entry.weights.empty() || weight(node.entry) < held[i]) continue;
    Entry empty = node.entry;
    empty.weights.clear();
    if (weight(node.entry) <= weight(empty) || class_of(empty) == ItemClass::Bulky) continue;
    const Source& source = *node.source;
    blocks.settle(source.shown, LineKind::Items, "Its weight may include its contents");
    blocks.mark(source);
    if (nodes[i + 1].source != &source && (i == 0 || nodes[i - 1].source != &source))
      blocks.offer_body(source, "Weighed with its contents", entry_line(rules, empty));
  }
}

// Coins that come first or last, and are worth as much as all the rest, may be their sum.
void mark_sum(std::span<const Node> nodes, Blocks& blocks) {
  std::vector<const Node*> valued;
  Copper all = 0;
  for (const Node& node : nodes) {
    const Copper own = node.dropped.empty() ? total_value(blocks.out.rules, {&node.entry, 1}) : 0;
    if (own > 0) valued.push_back(&node);
    all += own;
  }
  if (valued.size() < 3) return;
  for (const Node* node : {valued.front(), valued.back()}) {
    if (!is_coin(node->entry) || node->source->literal ||
        2 * total_value(blocks.out.rules, {&node->entry, 1}) != all)
      continue;
    blocks.settle(node->source->shown, LineKind::Items, "It may be the sum of the rest");
    blocks.mark(*node->source);
  }
}

}  // namespace

void find_sums(std::span<Node> nodes, Blocks& blocks) {
  find_balances(nodes);
  drop_sums(nodes, blocks.out.rules);
  mark_sum(nodes, blocks);
  mark_gross_weights(nodes, blocks);
}

}  // namespace haul::text
