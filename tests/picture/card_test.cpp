#include "base/join.hpp"
#include "picture/card_scene.hpp"
#include "picture/scene.hpp"
#include "sheet/ship_argument.hpp"
#include "support/ships.hpp"

#include <boost/property_tree/detail/rapidxml.hpp>

using namespace starwright;
using namespace starwright::test;

BOOST_AUTO_TEST_SUITE(card)

picture::Card scene(const std::string& ship, const std::string& rules = "",
                    const picture::InPlay& in_play = {}) {
    const sheet::Input drawing = cells(Grid{{ship}});
    const sheet::Input settings = rules;
    const sheet::ShipArgument given =
        sheet::read_submission({"ship", drawing}, {"rules", settings});
    return picture::card_of(given, given.rules, in_play);
}

std::string words_of(const picture::Card& card) {
    std::vector<std::string> lines{card.verdict};
    for (const auto* figures : {&card.headline, &card.details}) {
        for (const picture::Figure& figure : *figures) {
            lines.push_back(cat(figure.label, " ", figure.value));
        }
    }
    for (const picture::Section& section : card.sections) {
        for (const picture::Line& line : section.lines) {
            lines.push_back(cat(line.label, ": ", line.text));
        }
    }
    for (const picture::Key& key : card.legend) {
        lines.push_back(cat(key.name, " (", key.note, ")"));
    }
    return cat("|", join(lines, "|"), "|");
}

template <typename Test>
std::string tiles_where(const picture::Card& card, Test test) {
    std::vector<std::string> squares;
    for (const picture::Tile& tile : card.plan.tiles) {
        if (test(tile)) {
            squares.push_back(tile.square.name());
        }
    }
    return join(squares, " ");
}

BOOST_AUTO_TEST_CASE(it_gives_the_stats_and_weapons_by_side) {
    BOOST_TEST(says(words_of(scene(bastion, "max=30")),
                    {"|Legal|", "|Movement 8|Regen 2|Energy 8|Thrust 200|Drag 23|",
                     "|Compartments 18 of 30|Width 4|", "|North: 1 weapon, 16 shots|",
                     "|: max = 30|", "|Thruster × 4 ()|", "|Shield wing ()|"}));
}

BOOST_AUTO_TEST_CASE(a_groups_own_part_shows_its_code_name_and_figures) {
    const picture::Card card =
        scene("CLK / BR / MK2", R"(part CLK = hull regen -1 energy 2 name "Cloak"; penalty 1 = 7;)"
                                "part MK2 = thruster thrust 80");
    BOOST_TEST(says(words_of(card),
                    {"|Movement 8|Regen -1|Energy 2|", "|Cloak × 1 (hull, -1 Regen, 2 Energy)|",
                     "|MK2 thruster × 1 (80 Thrust)|", "penalty 1 = 7"}));
    BOOST_TEST(card.plan.tiles[0].code == "CLK");
}

BOOST_AUTO_TEST_CASE(chains_are_linked_and_only_their_ends_have_beams) {
    const picture::Card card = scene("WP^ / AM^ / AM< / BR / TH / TH");
    BOOST_TEST(tiles_where(card, [](const picture::Tile& tile) { return tile.feeds; }) == "A2 A5");
    BOOST_TEST_REQUIRE(card.plan.beams.size() == 2U);
    BOOST_TEST((card.plan.beams[0].from.name() == "A1" && !card.plan.beams[0].is_exhaust));
    BOOST_TEST((card.plan.beams[1].from.name() == "A6" && card.plan.beams[1].is_exhaust));
    BOOST_TEST(card.plan.tiles[0].badge == "4");
}

BOOST_AUTO_TEST_CASE(faults_are_marked_and_a_blocked_line_stops) {
    const picture::Card card = scene("HU / . / WP^ / BR / TH");
    BOOST_TEST(card.verdict == "Not legal, with 1 error and 1 warning");
    BOOST_TEST((card.plan.tiles[0].fault == picture::Tone::warning));
    BOOST_TEST((card.plan.tiles[1].fault == picture::Tone::error));
    BOOST_TEST((card.plan.beams[0].blocker == grid::Square{1, 1}));
}

BOOST_AUTO_TEST_CASE(a_broken_chain_is_cut_off) {
    BOOST_TEST(says(words_of(scene("WP^ / AM^* / AM^ / BR / TH / TH*")),
                    {"|Wrecked: A2 and A6|Cut off: A3 and A5|", "|Movement 0|",
                     "|North: 1 weapon, 0 of 8 shots left|"}));
    BOOST_TEST(scene("WP^ / AM^* / BR").plan.tiles[0].badge == "0");
    BOOST_TEST(says(words_of(scene(dart)), {"|North: 1 weapon|"}));
    BOOST_TEST(scene("BR* / TH").verdict == "Out of action");
}

BOOST_AUTO_TEST_CASE(a_battle_shows_what_is_left) {
    const picture::Card card = scene(bastion, "", {{{{1, 3}, 9}}, 0});
    BOOST_TEST(says(words_of(card), {"|Energy 0 of 8|", "|North: 1 weapon, 9 of 16 shots left|"}));
    BOOST_TEST(card.plan.tiles[0].badge == "9");
    BOOST_TEST(
        says(picture::draw(scene("BA BR BA", "energy=500", {{}, 999})).svg(), {">999 of 1000<"}));
}

BOOST_AUTO_TEST_CASE(no_figure_is_given_for_a_ship_that_cannot_be_read) {
    const picture::Card card = scene(". WP^ . / RE BR Bat / TH . TH");
    BOOST_TEST(says(words_of(card), {"|Movement –|Regen –|Energy –|", "\"Bat\""}));
    BOOST_TEST(tiles_where(card, [](const picture::Tile& tile) { return !tile.kind; }) == "C2");
}

BOOST_AUTO_TEST_CASE(any_ship_gives_a_large_and_well_formed_picture) {
    namespace xml = boost::property_tree::detail::rapidxml;
    Dice dice(11);
    for (int round = 0; round < 60; ++round) {
        picture::Card card = scene(as_text(random_ship(dice)), random_rules(dice));
        card.name = repeated("<&\"", round);
        const picture::Picture drawn = picture::draw(card);
        BOOST_TEST(drawn.width >= 1200);
        std::string text = drawn.svg();
        xml::xml_document<> document;
        BOOST_CHECK_NO_THROW(document.parse<xml::parse_validate_closing_tags>(text.data()));
    }
}

BOOST_AUTO_TEST_CASE(the_largest_drawing_is_still_a_picture_of_a_usable_size) {
    const picture::Picture drawn = picture::draw(
        scene(cat("BR", repeated(" HU", 199), repeated(cat("\nHU", repeated(" .", 199)), 199))));
    BOOST_TEST(std::max(drawn.width, drawn.height) < 3200);
}

BOOST_AUTO_TEST_SUITE_END()
