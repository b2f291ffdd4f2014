/* A Vulkan driver for tests: Mesa's software driver, posing as a graphics chip that can fail.
 *
 * A file in $HOME brings on each fault. Every time that the chip is opened, a byte is added to
 * $HOME/opened. The few Vulkan types that are needed are spelt out, so that no headers are.
 */

#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { DEVICE_LOST = -4, SURFACE_LOST = -1000000000, INTEGRATED_GPU = 1, SET_BUFFER_SCALE = 8 };

struct properties { uint32_t versions_and_ids[4], type; char name[256]; };
struct properties2 { int type; void *next; struct properties properties; };
struct wayland_surface_info { int type; void *next; uint32_t flags; void *display, *surface; };
typedef void *lookup(void *owner, const char *name);

static lookup *real_device_lookup;
static void (*real_properties)(void *, struct properties *);
static void (*real_properties2)(void *, struct properties2 *);
static int (*real_create_device)(void *, void *, void *, void *);
static int (*real_create_wayland_surface)(void *, struct wayland_surface_info *, void *, void *);
static int (*real_acquire)(void *, uint64_t, uint64_t, uint64_t, uint64_t, uint32_t *);
static void *wayland_surface;

static void *mesa(const char *name) { return dlsym(dlopen("libvulkan_lvp.so", RTLD_NOW), name); }

static const char *in_home(const char *name) {
    static _Thread_local char path[4096];
    snprintf(path, sizeof path, "%s/%s", getenv("HOME"), name);
    return path;
}

/* A fault happens once, and removes its file. */
static int is_due(const char *fault) { return unlink(in_home(fault)) == 0; }

static void pose(struct properties *properties) {
    properties->type = INTEGRATED_GPU;
    strcpy(properties->name, "Faulty chip");
}

static void properties(void *chip, struct properties *out) {
    real_properties(chip, out);
    pose(out);
}

static void properties2(void *chip, struct properties2 *out) {
    real_properties2(chip, out);
    pose(&out->properties);
}

static int create_device(void *chip, void *info, void *allocator, void *out) {
    FILE *opened = fopen(in_home("opened"), "a");
    fputc('+', opened);
    fclose(opened);
    return real_create_device(chip, info, allocator, out);
}

static int create_wayland_surface(void *instance, struct wayland_surface_info *info,
                                  void *allocator, void *out) {
    wayland_surface = info->surface;
    return real_create_wayland_surface(instance, info, allocator, out);
}

static int acquire(void *device, uint64_t swap_chain, uint64_t timeout, uint64_t semaphore,
                   uint64_t fence, uint32_t *out) {
    if (is_due("lose-surface")) return SURFACE_LOST;
    if (is_due("lose-device")) return DEVICE_LOST;
    if (is_due("hang")) for (;;) pause();
    if (is_due("offend-compositor")) {
        void (*send)(void *, uint32_t, ...) =
            dlsym(dlopen("libwayland-client.so.0", RTLD_NOW), "wl_proxy_marshal");
        send(wayland_surface, SET_BUFFER_SCALE, 0);
    }
    return real_acquire(device, swap_chain, timeout, semaphore, fence, out);
}

#define REPLACE(vulkan_name, ours) \
    if (found && strcmp(name, vulkan_name) == 0) return real_##ours = found, ours

static void *device_lookup(void *device, const char *name) {
    void *found = real_device_lookup(device, name);
    REPLACE("vkAcquireNextImageKHR", acquire);
    return found;
}

void *vk_icdGetInstanceProcAddr(void *instance, const char *name) {
    void *found = ((lookup *)mesa("vk_icdGetInstanceProcAddr"))(instance, name);
    REPLACE("vkGetDeviceProcAddr", device_lookup);
    REPLACE("vkGetPhysicalDeviceProperties", properties);
    REPLACE("vkGetPhysicalDeviceProperties2", properties2);
    REPLACE("vkGetPhysicalDeviceProperties2KHR", properties2);
    REPLACE("vkCreateDevice", create_device);
    REPLACE("vkCreateWaylandSurfaceKHR", create_wayland_surface);
    return found;
}

int vk_icdNegotiateLoaderICDInterfaceVersion(uint32_t *version) {
    return ((int (*)(uint32_t *))mesa("vk_icdNegotiateLoaderICDInterfaceVersion"))(version);
}
