#include "grid/text/post.hpp"

#include "base/join.hpp"
#include "base/text.hpp"
#include "grid/text/fault.hpp"

#include <boost/algorithm/string/erase.hpp>

#include <algorithm>
#include <optional>

namespace starwright::grid {
namespace {

// Only these are dropped. Anything else in brackets stays, so that [BR] is refused and not lost.
constexpr std::string_view formatting_tags =
    " b i u s strike sub sup color colour bgcolor size font highlight tt pre span div center centre"
    " left right justify align indent quote spoiler url email img list ul ol li * hr"
    " h1 h2 h3 h4 h5 h6 noubbc noparse ";

/// Invisible. After a [, it keeps a name such as "[b]old" from being read as a tag.
constexpr std::string_view word_joiner = "\u2060";

struct Tag {
    std::size_t start;
    std::size_t end;
    bool is_code;
    bool closes;
};

std::optional<Tag> next_tag(std::string_view text, std::size_t from) {
    for (std::size_t start = text.find('[', from); start != std::string_view::npos;
         start = text.find('[', start + 1)) {
        const std::size_t end = text.find_first_of("[]", start + 1);
        if (end == std::string_view::npos || text[end] == '[') {
            continue;
        }
        std::string_view inside = text.substr(start + 1, end - start - 1);
        const bool closes = inside.starts_with('/');
        inside.remove_prefix(closes ? 1 : 0);
        // [url=…] and [quote author=…] are tags. [I was here] is not.
        const std::string name = lower_case(
            has_any(inside, "=") ? inside.substr(0, inside.find_first_of("= ")) : inside);
        if (name == "code" || is_in(formatting_tags, name)) {
            return Tag{start, end + 1, name == "code", closes};
        }
    }
    return std::nullopt;
}

std::string without_formatting(std::string_view line) {
    std::string text;
    std::size_t done = 0;
    while (const std::optional<Tag> tag = next_tag(line, done)) {
        text += line.substr(done, (tag->is_code ? tag->end : tag->start) - done);
        done = tag->end;
    }
    return text += line.substr(done);
}

/// What follows "Name:", for the label "name".
std::optional<std::string_view> after_label(std::string_view line, std::string_view label) {
    // Only the start is trimmed: this is asked again after each tag on a line.
    const auto skip = [&line](std::size_t count) {
        line.remove_prefix(std::min(line.find_first_not_of(white_space, count), line.size()));
    };
    skip(0);
    if (lower_case(first_characters(line, label.size())) != label) {
        return std::nullopt;
    }
    skip(label.size());
    return line.starts_with(':') ? std::optional(trim(line.substr(1))) : std::nullopt;
}

/// Chat rooms use Markdown, where "**Name:** Dart" is a label in bold.
std::string without_bold_label(std::string line) {
    if (!trim(line).starts_with("**")) {
        return line;
    }
    std::string plain = line;
    boost::erase_first(plain, "**");
    boost::erase_first(plain, "**");
    return after_label(plain, "name") || after_label(plain, "stats") ? plain : line;
}

/// In a post with no [code], two lines of ``` stand for its tags.
void replace_fences(std::vector<std::string>& lines) {
    std::vector<std::string*> fences;
    for (std::string& line : lines) {
        if (next_tag(line, 0)) {
            return;
        }
        if (is_in(" ``` ```text ", trim(line))) {
            fences.push_back(&line);
        }
    }
    if (fences.size() == 2) {
        *fences[0] = "[code]";
        *fences[1] = "[/code]";
    }
}

/// A name may hold anything, so a [code] in one is only text. But if the other lines close a block
/// and open none, the block was opened on the Name: line, and a row may follow it there.
bool block_opens_in_name(const std::vector<std::string>& lines) {
    bool closed = false;
    for (const std::string& line : lines) {
        std::optional<Tag> tag = after_label(line, "name") ? std::nullopt : next_tag(line, 0);
        for (; tag; tag = next_tag(line, tag->end)) {
            if (tag->is_code && !tag->closes) {
                return false;
            }
            closed = closed || tag->is_code;
        }
    }
    return closed;
}

class PostSplitter {
public:
    explicit PostSplitter(bool tags_count_in_names) : tags_count_in_names_(tags_count_in_names) {}

    void read_line(int number, std::string_view text) {
        std::size_t done = 0;
        while (tags_count_in_names_ || !after_label(text.substr(done), "name")) {
            const std::optional<Tag> tag = next_tag(text, done);
            if (!tag) {
                break;
            }
            read_piece(number, text.substr(done, tag->start - done));
            read_tag(number, *tag);
            done = tag->end;
        }
        read_piece(number, text.substr(done));
    }

    Post finish() {
        if (post_.has_block) {
            post_.lines = {post_.lines.begin() + block_start_, post_.lines.begin() + block_end_};
        }
        return std::move(post_);
    }

private:
    void read_tag(int number, const Tag& tag) {
        if (!tag.is_code) {
            return;
        }
        if (!tag.closes) {
            if (opened_on_ != 0) {
                refuse_text(text_fault::TwoBlocks{opened_on_, number});
            }
            opened_on_ = number;
            block_start_ = std::ssize(post_.lines);
        } else if (opened_on_ != 0 && !post_.has_block) {
            post_.has_block = true;
            block_end_ = std::ssize(post_.lines);
        }
    }

    void read_piece(int number, std::string_view text) {
        if (const std::optional<std::string_view> name = after_label(text, "name")) {
            if (post_.name_lines.empty()) {
                post_.name = boost::erase_all_copy(std::string(*name), word_joiner);
            }
            post_.name_lines.push_back(number);
        } else if (const std::optional<std::string_view> stats = after_label(text, "stats")) {
            add_claims(*stats);
            under_stats_heading_ = stats->empty();
        } else if (!trim(text, " /").empty()) {
            under_stats_heading_ = under_stats_heading_ && add_claims(text);
            if (!under_stats_heading_) {
                post_.lines.push_back({number, std::string(text)});
            }
        }
    }

    bool add_claims(std::string_view text) {
        const std::vector<Claim> claims = read_claims(text);
        post_.claims.insert(post_.claims.end(), claims.begin(), claims.end());
        return !claims.empty();
    }

    bool tags_count_in_names_;
    bool under_stats_heading_ = false; // a bare "Stats:", with its figures on the next lines
    Post post_;
    int opened_on_ = 0;
    std::ptrdiff_t block_start_ = 0;
    std::ptrdiff_t block_end_ = 0;
};

} // namespace

Post split_post(std::string_view text) {
    std::vector<std::string> lines;
    for (const std::string_view line : split(text, "\n")) {
        lines.push_back(without_bold_label(without_formatting(line)));
    }
    replace_fences(lines);
    PostSplitter splitter(block_opens_in_name(lines));
    int number = 0;
    for (const std::string& line : lines) {
        splitter.read_line(++number, line);
    }
    return splitter.finish();
}

bool has_post_marks(std::string_view text) {
    return next_tag(text, 0) || after_label(text, "name") || after_label(text, "stats");
}

std::string name_line(std::string_view name) {
    std::string one_line(trim(name));
    std::ranges::replace(one_line, '\n', ' ');
    std::string line = "Name: ";
    std::size_t done = 0;
    while (const std::optional<Tag> tag = next_tag(one_line, done)) {
        line += cat(one_line.substr(done, tag->start + 1 - done), word_joiner);
        done = tag->start + 1;
    }
    return line + one_line.substr(done);
}

} // namespace starwright::grid
