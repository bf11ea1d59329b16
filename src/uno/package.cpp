#include "uno/package.hpp"

#include "base/join.hpp"
#include "base/text.hpp"
#include "messages/file.hpp"
#include "uno/files.hpp"

namespace starwright::uno {
namespace {

constexpr std::string_view rules_file = "group-rules.txt";

class Zip {
public:
    Zip(const Office& office, const Any& stream)
        : files_(office.create("ucb.SimpleFileAccess")),
          package_(office.create(
              "packages.Package",
              std::array{stream, structure("beans.NamedValue",
                                           {{"Name", "PackageFormat"}, {"Value", false}})})) {}

    [[nodiscard]] Any root() const {
        return package_.call("container.XHierarchicalNameAccess::getByHierarchicalName", "/");
    }

    void add_file(const Any& folder, std::string_view name, const Any& stream) const {
        add_entry(folder, name, false).call("io.XActiveDataSink::setInputStream", stream);
    }

    /// No name in the package needs escaping in a URL.
    void add_all(std::string url) const {
        std::vector<std::pair<std::string, Any>> folders{{std::move(url), root()}};
        for (std::size_t at = 0; at < folders.size(); ++at) {
            const auto [place, folder] = folders[at];
            for (const Any& item :
                 files_.call("ucb.XSimpleFileAccess::getFolderContents", place, true).items()) {
                const std::string path(trim(item.text(), "/"));
                const std::string name = path.substr(path.rfind('/') + 1);
                if (files_.call("ucb.XSimpleFileAccess::isFolder", path).flag()) {
                    folders.emplace_back(path, add_entry(folder, name, true));
                } else if (name != rules_file) {
                    add_file(folder, name,
                             files_.call("ucb.XSimpleFileAccess::openFileRead", path));
                }
            }
        }
    }

    void commit() const { package_.call("util.XChangesBatch::commitChanges"); }

private:
    [[nodiscard]] Any add_entry(const Any& folder, std::string_view name, bool is_folder) const {
        const Any entry = package_.call("lang.XSingleServiceFactory::createInstanceWithArguments",
                                        sequence("[]any", std::array{Any(is_folder)}));
        folder.call("container.XNameContainer::insertByName", name, entry);
        return entry;
    }

    Any files_;
    Any package_;
};

} // namespace

std::optional<std::string> packaged_rules(const Office& office) {
    const Any files = office.create("ucb.SimpleFileAccess");
    const std::string url = office.packaged(rules_file);
    if (!files.call("ucb.XSimpleFileAccess::exists", url).flag()) {
        return std::nullopt;
    }
    const Any reader = office.create("io.TextInputStream"); // of UTF-8
    reader.call("io.XActiveDataSink::setInputStream",
                files.call("ucb.XSimpleFileAccess::openFileRead", url));
    const std::string text = reader.call("io.XTextInputStream::readString", Any(), false).text();
    reader.call("io.XInputStream::closeInput");
    return text;
}

bool save_package(const Office& office, std::string_view url, std::string_view name,
                  std::string_view rules) {
    constexpr std::array<FileKind, 1> kinds{{{"LibreOffice", ".oxt"}}};
    const std::optional<Destination> file =
        choose_file(office, url, say(msg::file::package_title), name, kinds);
    if (!file) {
        return false;
    }
    const std::string_view last = std::string_view(file->url).substr(file->url.rfind('/'));
    if (last.find("%25") != std::string_view::npos || last.find("%23") != std::string_view::npos) {
        throw Fault(msg::file::bad_package_name);
    }
    const Any scratch = office.create("io.TempFile"); // It goes with its last reference.
    const Zip zip(office, scratch);
    zip.add_all(office.packaged(""));
    zip.add_file(zip.root(), rules_file, office.stream_of(rules));
    zip.commit();
    scratch.call("io.XSeekable::seek", 0);
    write_file(office, *file, scratch.call("io.XStream::getInputStream"));
    return true;
}

} // namespace starwright::uno
