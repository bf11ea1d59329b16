// Random ships, dressed in random mixes of the forms that posts take.

#include "base/join.hpp"
#include "base/text.hpp"
#include "grid/text/thread.hpp"
#include "support/ships.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <array>

BOOST_AUTO_TEST_SUITE(dressed_posts)

using namespace starwright;
using namespace starwright::test;

namespace {

/// A blank margin can't be drawn with spaces.
Grid cropped(Grid ship) {
    const auto is_blank = [](const std::string& square) { return square.empty(); };
    std::erase_if(ship, [&](const auto& row) { return std::ranges::all_of(row, is_blank); });
    while (std::ranges::all_of(ship, [](const auto& row) { return row.front().empty(); })) {
        std::ranges::for_each(ship, [](auto& row) { row.erase(row.begin()); });
    }
    while (std::ranges::all_of(ship, [](const auto& row) { return row.back().empty(); })) {
        std::ranges::for_each(ship, [](auto& row) { row.pop_back(); });
    }
    return ship;
}

class PostGenerator {
public:
    explicit PostGenerator(unsigned seed) : dice_(seed) {}

    /// What the last post should be read as.
    struct Truth {
        Grid ship;
        std::string name;
        std::string claims;
    };

    std::string post(Truth& truth) {
        truth = {cropped(random_legal_ship(dice_)), any({"", "Dart", "Gun Boat", "Mk 2"}),
                 any({"not made", "right", "wrong"})};
        if (truth.ship.size() == 1 && truth.ship[0].size() == 1) {
            truth.ship.push_back({"THv"}); // One word is not enough to tell a ship from prose.
        }
        const std::string name =
            truth.name.empty()
                ? ""
                : filled(any({"Name: @\n", "**Name:** @\n", "[b]Name:[/b] @\n"}), truth.name);
        const std::string stats = claims(truth);
        const bool stats_first = dice_.one_in(4);
        const std::string above = chat();
        const std::string drawing = wrapped(rows(truth.ship));
        const std::string below = chat();
        if (stats.empty() && (above + below).find("4 energy") != std::string::npos) {
            truth.claims = "mentioned";
        }
        return cat(name, above, stats_first ? stats : "", drawing, stats_first ? "" : stats, below);
    }

    std::string quoted(const std::string& text) {
        if (dice_.one_in(2)) {
            return cat(any({"", "On Monday, Ann wrote:\n"}), "> ",
                       boost::replace_all_copy(text, "\n", "\n> "), "\n\n");
        }
        return filled(any({"[quote]@[/quote]\n", "[QUOTE=\"Ann\"]\n@[/QUOTE]\n",
                           "Ann said:\n@Click to expand...\n"}),
                      text);
    }

    std::string reply(Truth& truth) {
        Truth other;
        std::string own = post(truth);
        switch (dice_.below(5)) {
        case 0:
            return quoted(post(other)) + own;
        case 1:
            return own + "\n" + quoted(cat("[quote]", post(other), "[/quote]\n", post(other)));
        case 2:
            return quoted(own);
        default:
            return own;
        }
    }

private:
    std::string any(const std::vector<const char*>& choices) { return dice_.pick(choices); }

    static std::string filled(const std::string& pattern, const std::string& value) {
        return boost::replace_all_copy(pattern, "@", value);
    }

    std::string chat() {
        return any({"", "", "\n", "What do you all think?\n",
                    "Each battery holds 4 energy, I know.\n",
                    "The Bridge is safe behind the Armor\n", "I might move 2 guns.\n\n"});
    }

    std::string claims(const Truth& truth) {
        if (truth.claims == "not made") {
            return "";
        }
        const std::string stat = any({"Movement", "Regen", "Energy", "Thrust", "Drag"});
        const int figure = call_number("GRID_" + upper_case(stat), {cells(truth.ship)});
        const std::string form = any({"Stats: @ %\n", "@: %\n", "## Stats\n- **@**: %\n", "% @\n",
                                      "Crew 3, @ = %\n", "| @ | Crew |\n|---|---|\n| % | 3 |\n"});
        return boost::replace_all_copy(filled(form, stat), "%",
                                       cat(figure + (truth.claims == "wrong" ? 1 : 0)));
    }

    std::vector<std::string> rows(const Grid& ship) {
        const std::string gap = any({" ", " ", " ", " | ", ",", "\t"});
        const std::string empty = any({".", ".", "-", "_", "·", "0", ""});
        const std::string number = gap == " " ? any({"", "", "", "@. ", "Row @: "}) : "";
        const bool padded = empty.empty() || dice_.one_in(2);
        std::vector<std::string> lines;
        for (std::vector<std::string> row : ship) {
            for (std::string& square : row) {
                square = square.empty() ? empty : square;
                square.append(padded ? 3 - std::min<std::size_t>(character_count(square), 3) : 0,
                              ' ');
            }
            const std::string line = filled(number, cat(lines.size() + 1)) + join(row, gap);
            lines.push_back(gap == " | " ? cat("| ", line, " |") : line);
        }
        if (gap == " | " && dice_.one_in(2)) {
            lines.insert(lines.begin() + 1,
                         repeated("|---", static_cast<int>(ship[0].size())) + "|");
        } else if (dice_.one_in(4)) {
            (dice_.one_in(2) ? lines.front() : lines.back()) +=
                any({" <- this is the row that I am least sure about", " // not sure, really",
                     " - not the row that I had in mind at all",
                     " and so on and so forth for a good long while"});
        }
        return lines;
    }

    std::string wrapped(const std::vector<std::string>& lines) {
        std::string text = join(lines, any({"\n", "\n", "\n", "\n\n"}));
        if (dice_.one_in(6)) {
            boost::replace_all(text, "^", "\\^");
        }
        return filled(any({"@\n", "@\n", "[code]\n@\n[/code]\n", "[code]@[/code]\n",
                           "```\n@\n```\n", "```@```\n", "```text\nMy design\n@\n```\n"}),
                      text);
    }

    Dice dice_;
};

/// False if the post is refused.
bool reads_as(const std::string& post, const PostGenerator::Truth& truth) {
    BOOST_TEST_INFO_SCOPE(post);
    const std::string drawing = call("GRID_DRAW", {post});
    if (drawing == "Err:502") {
        BOOST_TEST_MESSAGE(post << reason("GRID_DRAW", {post}));
        return false;
    }
    BOOST_TEST(drawing == call("GRID_DRAW", {cells(truth.ship)}));
    BOOST_TEST(call("GRID_NAME", {post}) == truth.name);
    BOOST_TEST(call("GRID_CLAIMS", {post}) == truth.claims);
    return true;
}

} // namespace

BOOST_AUTO_TEST_CASE(a_post_gives_the_clean_result_or_a_refusal) {
    constexpr unsigned posts = 1'500;
    unsigned read = 0;
    for (unsigned seed = 0; seed < posts; ++seed) {
        PostGenerator::Truth truth;
        const std::string post = PostGenerator(seed).reply(truth);
        read += reads_as(post, truth) ? 1U : 0U;
    }
    BOOST_TEST(read > posts * 85 / 100); // A comment with nothing to mark it is always refused.
}

BOOST_AUTO_TEST_CASE(a_thread_gives_each_ship_once) {
    for (unsigned seed = 0; seed < 200; ++seed) {
        PostGenerator generator(seed);
        std::array<PostGenerator::Truth, 3> truths;
        std::string thread;
        std::string last;
        int poster = 0;
        for (PostGenerator::Truth& truth : truths) {
            thread += cat("Post by p", ++poster, " on Feb 2, 2014\n",
                          last.empty() ? "" : generator.quoted(last));
            thread += last = generator.post(truth);
        }
        BOOST_TEST_INFO_SCOPE(thread);
        const std::vector<std::string> posts = grid::split_thread(thread, {});
        BOOST_TEST(posts.size() == truths.size());
        for (std::size_t i = 0; posts.size() == truths.size() && i < posts.size(); ++i) {
            reads_as(posts[i], truths.at(i));
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
