// Writes the generated files into the folder given.

#include "generate/documents.hpp"

#include <exception>
#include <filesystem>
#include <fstream>
#include <iostream>

namespace {

void write(const std::filesystem::path& path, const std::string& text) {
    std::filesystem::create_directories(path.parent_path());
    std::ofstream file;
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file.open(path, std::ios::binary);
    file << text;
    file.close();
}

} // namespace

int main(int argc, char** argv) {
    using namespace starwright;
    if (argc != 2) {
        std::cerr << "usage: starwright_generate FOLDER\n";
        return 2;
    }
    try {
        const std::filesystem::path folder = argv[1];
        for (const auto& [path, text] : generate::all_files()) {
            write(folder / path, text);
        }
    } catch (const std::exception& error) {
        std::cerr << "starwright_generate: " << error.what() << "\n";
        return 1;
    }
    return 0;
}
