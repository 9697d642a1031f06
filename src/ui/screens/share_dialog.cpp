// A link, and the ways to send it.
#include "codec/link.hpp"
#include "core/words.hpp"
#include "ui/host.hpp"
#include "ui/kit/fields.hpp"
#include "ui/screens/screens.hpp"

namespace haul::ui {
namespace {

using namespace kit;

class ShareDialog final : public Screen {
 public:
  ShareDialog(std::string title, const Document& document)
      : title_(std::move(title)), link_(write_link(document)) {
    if (link_) *link_ = cat({host::ask("address").value_or(""), "#", *link_});
  }

  Heading heading(App& /*app*/) override {
    return {.title = title_, .subtitle = "The link holds it all, as it is now"};
  }

  void body(App& /*app*/) override {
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
        host::ask("share", title_, *link_);
    }
    if (copies) {
      columns.next();
      if (button({.text = "Copy", .icon = "copy", .look = sends ? Look::Outlined : Look::Primary}))
        host::ask("copy", *link_);
    }
  }

 private:
  std::string title_;
  Result<std::string> link_;
};

}  // namespace

ScreenPtr share_dialog(std::string title, const Document& document) {
  return std::make_unique<ShareDialog>(std::move(title), document);
}

}  // namespace haul::ui
