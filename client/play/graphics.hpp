#pragma once

#include "client/first_person/quad_batch_3d.hpp"
#include "client/ui/canvas.hpp"

#include <memory>

namespace bk {

/// The rendering resources for one set of definitions.
struct GraphicsResources {
    GraphicsResources(std::shared_ptr<const Content> definitions, DataFiles data_files)
        : content(std::move(definitions)), files(std::move(data_files)), atlas(*content, files) {}

    std::shared_ptr<const Content> content;
    DataFiles files;
    Atlas atlas;
    SpriteBatch batch{atlas};
    QuadBatch3d batch_3d{atlas};
    Canvas canvas{batch};
};

} // namespace bk
