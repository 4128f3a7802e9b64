// The headers compile as C++, and their functions link. Prints the headers' version.
#include <oriel/compiler.h>
#include <oriel/oriel.h>

#include <print>

// NOLINTNEXTLINE(bugprone-exception-escape): a failure to print should end it
int main() {
    static_assert(ORIEL_VERSION >= 100, "the version is a constant");
    std::println("{}.{}.{}", ORIEL_VERSION_MAJOR, ORIEL_VERSION_MINOR, ORIEL_VERSION_PATCH);
    const bool refused = oriel_build_level(nullptr, nullptr).status == ORIEL_BAD_ARGUMENT;
    return refused && oriel_level_open("", 0, nullptr, nullptr) == nullptr ? 0 : 1;
}
