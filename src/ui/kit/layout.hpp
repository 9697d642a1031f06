// Widgets flow down a column, inside cards, inside panes. Each pane is an ImGui window.
#pragma once

#include "ui/kit/mirror.hpp"

namespace haul::kit {

inline constexpr float kTarget = 48;  // The least height of anything to tap.
inline constexpr float kGap = 10;
inline constexpr float kPadding = 14;
inline constexpr float kRadius = 12;

// Where the next widget goes.
struct Cursor {
  float x = 0;
  float width = 0;
  float y = 0;
  float gap = 0;       // Owed before the next block.
  bool lined = false;  // In a card of rows: a line goes between them.
  bool first = true;
};

Cursor& cursor();

// Takes room for a block, and leaves `gap_after` below it.
Box place(float height, float gap_after = kGap);

// Starts a row: in a card of rows, below a dividing line. Returns its top. `end_row` sets its
// height.
float begin_row();
Box end_row(float height);

// Starts a pass over the whole interface. Returns from `end_pass` say whether its layout is final.
void begin_pass();
bool end_pass();

// The shell's scroll container has moved.
void scrolled(NodeId pane, float offset);

enum class Slot : std::uint8_t {
  SideHead,
  SideBody,
  SideFoot,
  Head,
  Body,
  Foot,
  Tabs,
  Shade,
  DialogHead,
  DialogBody,
  DialogFoot,
  Count
};

// How high a pane's content was in the last pass. A change asks for another pass.
float content_height(Slot slot);

struct PaneOptions {
  const char* role = "";
  std::string_view name;
  std::string_view key;  // A new key starts a new scroll position.
  Box box;
  float margin = 12;  // At each side; more if the pane is wider than a column may be.
  float top = 0;
  float bottom = 0;
  unsigned flags = 0;
};

class Pane {
 public:
  Pane(Slot slot, const PaneOptions& options);
  Pane(const Pane&) = delete;
  Pane& operator=(const Pane&) = delete;
  ~Pane();

 private:
  Slot slot_;
  PaneOptions options_;
};

// Whether a band of the current pane is within a screen or so of the part in view.
bool near_view(float top, float bottom);

class Card {
 public:
  enum Kind : std::uint8_t { Padded, Rows };

  explicit Card(Kind kind = Padded, Tone border = Tone::Line);
  Card(const Card&) = delete;
  Card& operator=(const Card&) = delete;
  ~Card();

  // As far as it has been filled.
  [[nodiscard]] Box box() const;

 private:
  Cursor outer_;
  float padding_;
  Tone border_;
};

// Lays the widgets that follow side by side: call `next` before each. Where the column is too
// narrow for them all to be `least_width` wide, they go on to further lines.
class Columns {
 public:
  explicit Columns(int count, float least_width = 130);
  Columns(const Columns&) = delete;
  Columns& operator=(const Columns&) = delete;
  ~Columns();

  void next();

 private:
  Cursor outer_;
  int count_;
  int index_ = 0;
  float top_;
  float bottom_;
};

// A list, as a screen reader meets it.
class List {
 public:
  explicit List(std::string_view name);
  List(const List&) = delete;
  List& operator=(const List&) = delete;
  ~List();

 private:
  float top_;
};

}  // namespace haul::kit
