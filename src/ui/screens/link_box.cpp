#include "ui/screens/link_box.hpp"

#include "codec/link.hpp"
#include "core/words.hpp"
#include "ui/host.hpp"
#include "ui/kit/fields.hpp"

namespace haul::ui {

using namespace kit;

LinkBox::LinkBox(const Document& document) : link_(write_link(document)) {
  if (link_) *link_ = cat({host::ask("address").value_or(""), "#", *link_});
}

void LinkBox::draw(std::string_view title) {
  if (!link_) return alert(link_.error());
  value_field({.name = "Link", .flags = kReadOnly | kTakesFocus}, *link_);
  // Over plain http a browser has no share sheet and no clipboard.
  const bool sends = host::ask("canShare").has_value();
  const bool copies = host::ask("canCopy").has_value();
  if (!copies) paragraph("Copy the link from the box above.");
  Columns columns(sends && copies ? 2 : 1);
  if (sends) {
    columns.next();
    if (button({.text = "Send", .icon = "send", .look = Look::Primary}))
      host::ask("share", title, *link_);
  }
  if (copies) {
    columns.next();
    if (button({.text = "Copy", .icon = "copy", .look = sends ? Look::Outlined : Look::Primary}))
      host::ask("copy", *link_);
  }
}

}  // namespace haul::ui
