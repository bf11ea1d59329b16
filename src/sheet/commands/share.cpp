// The commands that bring a ship in and hand it on. What they act on depends on the sheet in front.

#include "sheet/commands/share.hpp"

#include "base/text.hpp"
#include "grid/text/reader.hpp"
#include "grid/text/thread.hpp"
#include "grid/text/writer.hpp"
#include "picture/card.hpp"
#include "sheet/commands/board.hpp"
#include "sheet/commands/families.hpp"
#include "sheet/commands/icons.hpp"
#include "sheet/ship_card.hpp"
#include "words/commands.hpp"

#include <algorithm>

namespace starwright::sheet {
namespace {

void paste_on_board(Host& host, std::string_view text) {
    const Board board = board_to_change(host);
    const std::vector<std::string> posts = posts_in(text, board.rules);
    if (posts.size() > 1) {
        throw InputError(words::several_ships_to_paste(posts.size()));
    }
    const grid::Submission ship = grid::read_text(posts.front(), board.rules);
    if (ship.ship.size() == 0) {
        throw InputError(words::no_ship_to_paste());
    }
    draw_on(host, board, ship, ship.labelled);
}

std::string post_of_board(Host& host) {
    const Board board = board_in_front(host);
    const grid::Submission ship = ship_on(host, board);
    return grid::write_post(ship.ship, ship.name, board.rules);
}

Picture picture_of_board(Host& host) {
    const Board board = board_in_front(host);
    return card_picture(drawing_on(host, board), board.rules);
}

/// The body that the sheet in front has for a command.
template <typename Body>
Body body_in_front(Host& host, Body Subject::*which) {
    Subject subject{nullptr, paste_on_board, post_of_board, picture_of_board};
    if (!is_in_front(host, "Ship")) {
        const std::span<const Subject> others = catalog().subjects();
        const auto found = std::ranges::find_if(
            others, [&host](const Subject& other) { return other.is_in_front(host); });
        subject = found == others.end() ? subject : *found;
    }
    if (subject.*which == nullptr) {
        throw InputError(words::not_on_this_sheet());
    }
    return subject.*which;
}

std::string text_to_paste(Host& host) {
    const std::string given = host.clipboard_text().value_or("");
    if (character_count(given) > most_characters) {
        throw InputError(words::too_much_to_paste(most_characters));
    }
    std::string text = normalise(given);
    if (trim(text).empty()) {
        throw InputError(words::no_text_to_paste());
    }
    return text;
}

} // namespace

std::vector<std::string> posts_in(std::string_view text, const grid::Rules& rules) {
    std::vector<std::string> posts = grid::split_thread(text, rules);
    if (posts.empty()) {
        throw InputError(words::no_ship_to_paste());
    }
    return posts;
}

Picture card_picture(const grid::Submission& ship, const grid::Rules& rules) {
    return {ship.name, picture::draw(card_of(ship, rules)).svg()};
}

void add_share_commands(Catalog& catalog) {
    catalog.add(Command{
        .name = "paste-ship",
        .title = "~Paste Ship",
        .help = "Reads the post on the clipboard into the grid, with its name. On the Ship Bin and "
                "the game table, it adds every ship of a thread.",
        .section = Section::share,
        .icon = icons::paste_ship,
        .key = "Ctrl+Alt+Shift+X",
        .body = [](Host& host) {
            const auto paste = body_in_front(host, &Subject::paste);
            paste(host, text_to_paste(host));
        }});

    catalog.add(Command{
        .name = "copy-post",
        .title = "~Copy Post",
        .help = "Puts the ship's forum post on the clipboard. On the game table, the report.",
        .section = Section::share,
        .icon = icons::copy_post,
        .key = "Ctrl+Alt+Shift+K",
        .body = [](Host& host) { host.copy(body_in_front(host, &Subject::post)(host)); }});

    catalog.add(Command{
        .name = "copy-picture",
        .title = "Copy P~icture",
        .help = "Puts the ship's card on the clipboard, as a PNG picture.",
        .section = Section::share,
        .icon = icons::copy_picture,
        .key = "Ctrl+Alt+Shift+J",
        .body = [](Host& host) { host.copy(body_in_front(host, &Subject::picture)(host)); }});

    catalog.add(Command{
        .name = "save-picture",
        .title = "S~ave Picture...",
        .help = "Saves the same picture as a PNG or an SVG file.",
        .section = Section::share,
        .body = [](Host& host) { host.save(body_in_front(host, &Subject::picture)(host)); }});
}

} // namespace starwright::sheet
