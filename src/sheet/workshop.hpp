// What a command may ask of a document beyond its values.
#pragma once

namespace starwright::sheet {

class Workshop {
public:
    virtual ~Workshop() = default;

    virtual void recalculate() = 0;
};

} // namespace starwright::sheet
