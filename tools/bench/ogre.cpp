#include "bench/ogre.h"

#include <Ogre.h>
#include <OgreDefaultHardwareBufferManager.h>
#include <OgrePCZCamera.h>
#include <OgrePCZSceneManager.h>
#include <OgrePCZSceneNode.h>
#include <OgrePCZone.h>
#include <OgrePlugin.h>
#include <OgrePortal.h>

#include <array>
#include <span>
#include <string>
#include <vector>

namespace {

using Ogre::Vector3;

/* It has bounds and nothing to draw, so that culling is all that Ogre is timed for. */
struct box_node : Ogre::PCZSceneNode {
    box_node(Ogre::SceneManager *manager, const oriel_box &box) : PCZSceneNode(manager) {
        mWorldAABB.setExtents(Vector3(box.min), Vector3(box.max));
    }
};

/* Ogre wants the normal to point into the room, which is against the door's. */
std::array<Vector3, 4> quad_of(const bench_door &door) {
    const auto &corners = door.piece.corners;
    if (door.piece.corner_count == 4) {
        return {Vector3(corners[3]), Vector3(corners[2]), Vector3(corners[1]), Vector3(corners[0])};
    }
    const Vector3 start(corners[0]);
    const Vector3 along = (Vector3(corners[1]) - start).normalisedCopy();
    const Vector3 across = along.crossProduct(Vector3(door.plane.normal));
    Ogre::AxisAlignedBox span;
    for (const auto &corner : std::span(corners, door.piece.corner_count)) {
        const Vector3 step = Vector3(corner) - start;
        span.merge(Vector3(step.dotProduct(along), step.dotProduct(across), 0));
    }
    const Vector3 &low = span.getMinimum();
    const Vector3 &high = span.getMaximum();
    return {start + along * low.x + across * low.y, start + along * high.x + across * low.y,
            start + along * high.x + across * high.y, start + along * low.x + across * high.y};
}

class manager : public Ogre::PCZSceneManager {
  public:
    explicit manager(const bench_graph &graph) : PCZSceneManager("bench") {
        init("ZoneType_Default");
        for (uint32_t room = 0; room < graph.room_count; room++) {
            zones.push_back(createZone("ZoneType_Default", std::to_string(room)));
        }
        add_objects(graph);
        add_doors(graph);
    }

    void add_camera(const oriel_camera &given) {
        const oriel_view_volume &volume = given.volume;
        const Vector3 back(volume.near_plane.normal);
        const Vector3 top(volume.sides[3].normal);
        const Vector3 side(volume.sides[1].normal);
        const Vector3 up = (top - back * top.dotProduct(back)).normalisedCopy();
        const Vector3 right = up.crossProduct(back);
        const float half_height = top.dotProduct(back) / top.dotProduct(up);

        Ogre::Camera *camera = createCamera(std::to_string(cameras.size()));
        camera->setFOVy(Ogre::Radian(2 * std::atan(half_height)));
        camera->setAspectRatio(side.dotProduct(back) / side.dotProduct(right) / half_height);
        camera->setNearClipDistance(std::abs(volume.near_plane.offset));
        camera->setFarClipDistance(std::abs(volume.far_plane.offset));
        auto *node = new Ogre::PCZSceneNode(this);
        node->setPosition(float(given.eye[0]), float(given.eye[1]), float(given.eye[2]));
        node->setOrientation(Ogre::Quaternion(right, up, back));
        node->attachObject(camera);
        node->setHomeZone(zones[given.cell]);
        cameras.push_back(camera);
    }

    uint32_t cull(uint32_t camera) {
        /* Within one frame, Ogre would hand back its last answer. */
        Ogre::Root::getSingleton()._fireFrameRenderingQueued(frame);
        _findVisibleObjects(cameras[camera], nullptr, false);
        return uint32_t(mVisible.size());
    }

  private:
    void add_objects(const bench_graph &graph) {
        std::vector<box_node *> nodes(graph.object_count);
        for (uint32_t room = 0; room < graph.room_count; room++) {
            const bench_room &contents = graph.rooms[room];
            for (const uint32_t object : std::span(contents.objects, contents.object_count)) {
                if (nodes[object] == nullptr) {
                    nodes[object] = new box_node(this, graph.boxes[object]);
                    nodes[object]->setHomeZone(zones[room]);
                }
                zones[room]->_addNode(nodes[object]);
            }
        }
    }

    void add_doors(const bench_graph &graph) {
        for (uint32_t room = 0; room < graph.room_count; room++) {
            const bench_room &contents = graph.rooms[room];
            for (const bench_door &door : std::span(contents.doors, contents.door_count)) {
                Ogre::Portal *portal = createPortal(std::to_string(mPortals.size()));
                portal->setCorners(quad_of(door).data());
                portal->setTargetZone(zones[door.beyond]);
                zones[room]->_addPortal(portal);
                portal->updateDerivedValues();
            }
        }
    }

    std::vector<Ogre::PCZone *> zones;
    std::vector<Ogre::Camera *> cameras;
    Ogre::FrameEvent frame{};
};

} // namespace

void *bench_ogre_create(const bench_graph *graph, const oriel_camera *cameras, uint32_t count) {
    static Ogre::LogManager logs;
    logs.createLog("", true, false, true);
    static Ogre::Root root("", "", "");
    /* NOLINTNEXTLINE(misc-const-correctness): Ogre changes it, as a singleton */
    static Ogre::DefaultHardwareBufferManager buffers;
    Ogre::MaterialManager::getSingleton().initialise();
    root.loadPlugin(BENCH_OGRE_PLUGINS "/Plugin_PCZSceneManager");
    root.getInstalledPlugins().back()->initialise();
    auto *scene = new manager(*graph);
    for (const oriel_camera &camera : std::span(cameras, count)) {
        scene->add_camera(camera);
    }
    return scene;
}

uint32_t bench_ogre_cull(void *ogre, uint32_t camera) {
    return static_cast<manager *>(ogre)->cull(camera);
}
