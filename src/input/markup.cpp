#include "input/markup.hpp"

#include "base/text.hpp"
#include "input/quote_marks.hpp"
#include "input/rule_set.hpp"
#include "input/tags.hpp"

#include <algorithm>
#include <optional>

namespace starwright::input {
namespace {

/// A run of text, or a tag that opens or closes a block or a quotation.
struct Piece {
    int line;
    int marks; // the > before its line
    std::string text;
    std::optional<TagKind> tag{};
    bool closes = false;
    bool paired = false;
    bool is_verbatim = false;
    bool is_title = false;
};

/// A name may hold anything, so a [code] in one is only text. But if the other lines close a block
/// and open none, the block was opened on the Name: line, and a row may follow it there.
bool block_opens_in_name(const std::vector<std::string>& lines) {
    bool closed = false;
    int fences = 0;
    for (const std::string& line : lines) {
        std::optional<Tag> tag = is_plain_name(line) ? std::nullopt : next_tag(line, 0);
        for (; tag; tag = next_tag(line, tag->end)) {
            if (tag->kind == TagKind::code && !tag->closes) {
                return false;
            }
            closed = closed || tag->kind == TagKind::code;
            fences += tag->kind == TagKind::fence ? 1 : 0;
        }
    }
    return closed || fences % 2 == 1;
}

class PieceCutter {
public:
    PieceCutter(const Notation& notation, bool blocks_in_names)
        : notation_(&notation), blocks_in_names_(blocks_in_names) {}

    void cut(int number, int marks, std::string_view line) {
        if (!in_table_row_) {
            open_ = {number, marks, {}};
        }
        if (trim(line) == "~~~") {
            line = "```";
        }
        std::size_t done = 0;
        open_.is_verbatim = !in_table_row_ && notation_->is_verbatim(line);
        for (auto tag = next_tag(line, 0); tag; tag = next_tag(line, tag->end)) {
            if (!counts(*tag)) {
                continue;
            }
            open_.text += line.substr(done, tag->start - done);
            done = tag->end;
            take(*tag);
            if (tag->kind == TagKind::fence && !in_table_row_ &&
                names_a_language(line.substr(done))) {
                open_.text = line.substr(done);
                language_lines_.push_back(pieces_.size());
                done = line.size();
            } else if (open_.text.empty() && !in_table_row_) {
                open_.is_verbatim = notation_->is_verbatim(line.substr(done));
            }
        }
        open_.text += line.substr(done);
        if (!in_table_row_) {
            flush();
        }
    }

    std::vector<Piece> finish() {
        flush();
        pair_tags();
        for (const std::size_t at : language_lines_) {
            if (at < pieces_.size() && !pieces_[at - 1].closes) {
                pieces_[at].text.clear();
            }
        }
        return std::move(pieces_);
    }

private:
    [[nodiscard]] bool counts(const Tag& tag) const {
        if (open_.is_verbatim) {
            const bool is_block = tag.kind == TagKind::code || tag.kind == TagKind::fence;
            return tag.kind == TagKind::quote || tag.kind == TagKind::line_break ||
                   (is_block && blocks_in_names_);
        }
        return tag.kind != TagKind::table_cell || in_table_row_;
    }

    [[nodiscard]] bool names_a_language(std::string_view rest) const {
        constexpr std::size_t longest_name = 40;
        rest = rest.size() > longest_name ? "" : trim(rest);
        return !rest.empty() && std::ranges::all_of(rest, is_ascii_letter) &&
               lower_case(rest) == rest &&
               !(notation_->is_own_word && notation_->is_own_word(rest));
    }

    void take(const Tag& tag) {
        if (tag.kind == TagKind::table_row) {
            flush();
            in_table_row_ = !tag.closes;
        } else if (tag.kind == TagKind::table_cell) {
            open_.text += tag.closes ? "" : "|";
        } else if (tag.kind != TagKind::format && !in_table_row_) {
            flush();
            if (tag.kind != TagKind::line_break) {
                pieces_.push_back({open_.line, open_.marks, {}, tag.kind, tag.closes});
            }
        }
    }

    void flush() {
        if (!open_.text.empty()) {
            open_.text += in_table_row_ ? "|" : "";
            pieces_.push_back(open_);
        }
        open_ = {open_.line, open_.marks, {}};
    }

    void pair_tags() {
        std::vector<Piece*> quotes;
        std::vector<Piece*> blocks;
        std::vector<Piece*> fence;
        for (Piece& piece : pieces_) {
            if (!piece.tag) {
                continue;
            }
            if (piece.tag == TagKind::fence) {
                piece.closes = !fence.empty() && fence.back()->marks == piece.marks;
            }
            std::vector<Piece*>& others = piece.tag == TagKind::code ? blocks : fence;
            std::vector<Piece*>& opened = piece.tag == TagKind::quote ? quotes : others;
            if (!piece.closes) {
                opened.push_back(&piece);
            } else if (!opened.empty()) {
                piece.paired = opened.back()->paired = true;
                opened.pop_back();
            }
        }
    }

    const Notation* notation_;
    bool blocks_in_names_;
    bool in_table_row_ = false;
    Piece open_{};
    std::vector<Piece> pieces_;
    std::vector<std::size_t> language_lines_; // the "text" of ```text
};

/// |---|:-:| and +---+, but not a row of empty squares such as | - | - |.
bool is_table_rule(std::string_view text) {
    return trim(text, " \t-=+:|").empty() && has_any(text, "|+") && has_any(text, "-=") &&
           (has_any(text, "+:=") || text.find("---") != std::string_view::npos);
}

/// Calc and CSV files put quotation marks round a cell of several lines.
std::string_view without_cell_quotes(std::string_view text) {
    const std::string_view inner = trim(text);
    const bool wrapped = inner.size() > 1 && inner.starts_with('"') && inner.ends_with('"') &&
                         std::ranges::count(inner, '"') == 2;
    return wrapped ? text.substr(text.find('"') + 1, inner.size() - 2) : text;
}

/// Backticks go. If they hold several rows, what is around them is set apart.
std::vector<std::string> shown_pieces(const Piece& piece) {
    if (piece.is_verbatim) {
        return {piece.text};
    }
    std::string shown = as_shown(piece.text);
    if (shown.ends_with('\\')) { // Markdown's line break
        shown.pop_back();
    }
    constexpr std::string_view edited = " (edited)"; // A chat room adds this.
    shown.resize(shown.size() - (shown.ends_with(edited) ? edited.size() : 0));
    constexpr std::string_view button = "Code: Select all";
    if (shown.starts_with(button) || shown.starts_with("CODE: SELECT ALL")) {
        return {shown.substr(0, button.size()), shown.substr(button.size())};
    }
    const std::vector<std::string_view> spans = split(shown, "`");
    if (spans.size() == 3 && has_any(spans[1], "/") && !has_any(spans[1], "=")) {
        return {spans.begin(), spans.end()};
    }
    std::ranges::replace(shown, '`', ' ');
    return {std::move(shown)};
}

/// Under the first line of a table, even | - | - | is a rule.
bool underlines_headings(const PostLine& line, const std::vector<PostLine>& lines) {
    const auto is_dashes = [](std::string_view text) {
        return has_any(text, "|") && has_any(text, "-") && trim(text, " |-").empty();
    };
    const auto is_in_table = [&](std::size_t back) {
        return lines.size() >= back && has_any(lines[lines.size() - back].text, "|") &&
               lines[lines.size() - back].number + static_cast<int>(back) >= line.number;
    };
    return is_dashes(line.text) && is_in_table(1) && !is_in_table(2) &&
           !is_dashes(lines.back().text);
}

void add_line(PostLine line, bool is_verbatim, std::vector<PostLine>& lines) {
    if (is_table_rule(line.text) || underlines_headings(line, lines)) {
        // Markdown wants a row of headings over every table, even an empty one.
        if (!lines.empty() && trim(lines.back().text, " |").empty() && !has_any(line.text, "+")) {
            lines.pop_back();
        }
    } else if (!trim(line.text, " /").empty() && !is_rules_line(line.text)) {
        const Caption caption = caption_of(line.text);
        line.role = caption.role;
        const std::string_view text = line.text;
        line.rest = unescaped(is_verbatim ? trim(text.substr(text.find(':') + 1)) : caption.rest);
        lines.push_back(std::move(line));
    }
}

std::vector<Piece> pieces_of(std::string_view text, const Notation& notation) {
    const std::vector<MarkedLine> marked = take_quote_marks(without_cell_quotes(text), notation);
    std::vector<std::string> texts;
    std::vector<bool> titles;
    texts.reserve(marked.size());
    for (const MarkedLine& line : marked) {
        texts.push_back(without_formatting(line.text));
        titles.push_back(is_set_as_title(line.text));
    }
    PieceCutter cutter(notation, block_opens_in_name(texts));
    for (std::size_t i = 0; i < texts.size(); ++i) {
        cutter.cut(static_cast<int>(i) + 1, marked[i].depth, texts[i]);
    }
    std::vector<Piece> pieces = cutter.finish();
    for (Piece& piece : pieces) {
        piece.is_title = titles[static_cast<std::size_t>(piece.line) - 1];
    }
    return pieces;
}

} // namespace

std::vector<PostLine> read_markup(std::string_view text, const Notation& notation) {
    std::vector<PostLine> lines;
    int quotes = 0;
    int open_blocks = 0;
    int blocks = 0;
    for (const Piece& piece : pieces_of(text, notation)) {
        if (piece.paired) {
            (piece.tag == TagKind::quote ? quotes : open_blocks) += piece.closes ? -1 : 1;
            blocks += piece.tag != TagKind::quote && !piece.closes && open_blocks == 1 ? 1 : 0;
        }
        if (piece.text.empty()) {
            continue;
        }
        for (std::string& shown : shown_pieces(piece)) {
            PostLine line{{piece.line, std::move(shown)}};
            line.depth = quotes + piece.marks;
            line.block = open_blocks > 0 ? blocks : 0;
            line.marked = piece.marks > 0;
            line.is_title = piece.is_title;
            add_line(std::move(line), piece.is_verbatim, lines);
        }
    }
    return lines;
}

} // namespace starwright::input
