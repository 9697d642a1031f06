// The lines of a text, each with how it was read.
#pragma once

#include "codec/text/text.hpp"

namespace haul::ui {

class ImportLines {
 public:
  struct Tapped {
    const ReadLine* line = nullptr;
    std::optional<Alternative> other;  // If another reading is what was tapped.
  };
  // `mending` is drawn as chosen.
  Tapped draw(std::string_view text, const Reading& reading, std::size_t mending);
  // Call when the text has been read again.
  void forget() { rows_.clear(); }

 private:
  struct Row {
    std::size_t first;                               // Among the lines.
    std::size_t folded = 0;                          // How many skipped lines it stands for.
    std::optional<std::vector<Alternative>> others;  // Once it has been in view.
  };
  struct Numbers {
    std::size_t first;
    std::size_t last;
  };
  void list_rows(std::span<const ReadLine> lines);

  bool only_doubtful_ = false;
  std::vector<Row> rows_;
  std::vector<Numbers> opened_;  // The runs of skipped lines that have been unfolded.
  std::vector<float> heights_;   // As last laid out, so that rows far from view cost nothing.
};

// The spaces and tabs that a line starts with.
std::string_view indent_of(const ReadLine& line);

}  // namespace haul::ui
