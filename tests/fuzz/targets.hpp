// The fuzz targets. Each reads any UTF-8 text, and checks what must hold whatever the text is.
// Only `InputError` may be thrown: any other exception is a fault.
#pragma once

#include <string>
#include <string_view>

namespace starwright::fuzz {

/// Ends the run, so that libFuzzer keeps the input, unless the promise holds.
void require(bool holds, std::string_view promise);

/// The text up to the next @, which is then taken off. It splits one input into arguments.
std::string next_argument(std::string_view& text);

std::string valid_utf8(std::string_view bytes);

void number(std::string_view text);
void tech(std::string_view text);
void rules(std::string_view text);
void ssd(std::string_view text);
void square(std::string_view text);
void ship(std::string_view text);
void hits(std::string_view text);
void catalog(std::string_view text);

} // namespace starwright::fuzz
