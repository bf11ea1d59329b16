#include "words/chart_settings.hpp"

#include "words/phrase.hpp"
#include "words/sentence.hpp"
#include "words/stats.hpp"

namespace starwright::words {

std::string system_setting_without_name(std::string_view setting) {
    return say("{setting} names no system. Write it like \"system Web = ignored\".", setting);
}

std::string bad_last_row(std::string_view setting, std::string_view typed) {
    return say("{setting} can't be {typed}. Give 399 or 329.", setting, quote(typed));
}

std::string bad_row_range(std::string_view setting, std::int64_t first, std::int64_t last) {
    return say("{setting} needs the row's lowest and highest Explosion Strength, as in \"row "
               "91-141\". This chart runs from {first} to {last}.",
               setting, first, last);
}

std::string row_too_short(std::string_view setting, std::string_view typed) {
    return say("{setting} can't be {typed}. Give a Size Class and a Move Cost, as in \"3 2/3\", "
               "then the Turn Mode columns if you wish. If Calc turns that into one number, type "
               "an apostrophe first.",
               setting, quote(typed));
}

std::string bad_row_stat(std::string_view setting, const expstr::StatFault& fault) {
    return say("{setting} must start with a Size Class and a Move Cost. {reason}", setting,
               bad_stat(fault));
}

std::string wrong_column_count(std::string_view setting, std::int64_t count) {
    return say_for(count,
                   "{setting} has {count} Turn Mode column. Give all 14, from SW to K, or stop at "
                   "the one that needs 0.",
                   "{setting} has {count} Turn Mode columns. Give all 14, from SW to K, or stop at "
                   "the one that needs 0.",
                   setting, count);
}

std::string bad_column(std::string_view setting, std::string_view typed, expstr::TurnMode column) {
    return say("{setting} has {typed} for Turn Mode {mode}. Give whole numbers that never rise "
               "from left to right, with - only after a 0, and x only at the start, for a Turn "
               "Mode out of reach.",
               setting, quote(typed), column.name());
}

std::string rows_overlap(std::string_view setting, const expstr::Row& other) {
    return say("{setting} overlaps your row {other}. Change one of the two, or remove it.", setting,
               other.label());
}

std::string too_many_rows(std::string_view setting, std::size_t most) {
    return say("{setting} is one row too many. A chart can have {most} of your own.", setting,
               most);
}

std::string bad_tech_name(std::string_view setting, std::size_t longest) {
    return say("{setting} needs a name with a letter in it, of at most {longest} characters, as in "
               "\"tech 1Xl\".",
               setting, longest);
}

std::string bad_shift(std::string_view setting, std::string_view typed) {
    return say("{setting} can't be {typed}. Give a shift with its sign, from -100 to +100: \"shift "
               "-8\" reads 8 rows higher, as a smaller ship.",
               setting, quote(typed));
}

std::string bad_multiplier(std::string_view setting, std::string_view typed) {
    return say("{setting} can't be {typed}. Give a multiplier from 0.01 to 10 with at most six "
               "decimals, such as 0.75, or for the TNG chart a shift, such as \"shift -8\".",
               setting, quote(typed));
}

std::string tech_on_other_chart(std::string_view setting, const expstr::Tech& level) {
    return level.chart == expstr::Chart::tng
               ? say("{setting} is a multiplier, but {tech} reads the TNG chart. Give a shift, "
                     "such as \"shift -2\".",
                     setting, level.name)
               : say("{setting} is a shift, but {tech} reads the non-TNG chart. Give a multiplier, "
                     "such as 0.75.",
                     setting, level.name);
}

std::string too_many_techs(std::string_view setting, std::size_t most) {
    return say("{setting} is one tech level too many. There can be {most} in all.", setting, most);
}

} // namespace starwright::words
