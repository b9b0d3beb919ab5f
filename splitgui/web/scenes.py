"""Scenes as the page gets them: only what differs from the last."""

import secrets
from collections.abc import Hashable
from itertools import count
from typing import Any

from PySide6.QtCore import QRectF

from splitgui.present.art.paint import BLEED, Art
from splitgui.present.stage.scene import Pose, Scene, Spot, Sprite
from splitgui.web.drawings import Album


class SceneEncoder:
    def __init__(self, album: Album) -> None:
        self.number = secrets.randbelow(2**40)
        """Of the latest scene. It starts anywhere, so that no touch from before a restart fits one."""
        self._album = album
        self._ids = count(1)
        self._sent: dict[Hashable, tuple[int, Sprite]] = {}
        self._spots: list[dict[str, Any]] = []
        self._setting: object = None

    def start_afresh(self) -> None:
        """Make the next scene a whole one."""
        self._setting = None

    def encode(self, scene: Scene) -> dict[str, Any]:
        setting = scene.viewer, scene.viewpoint
        whole, self._setting = setting != self._setting, setting
        before, self._sent = {} if whole else self._sent, {}
        changed = []
        for key, sprite in scene.sprites.items():
            number, was = before.pop(key, None) or (next(self._ids), None)
            self._sent[key] = number, sprite
            if sprite != was:
                changed.append(self._sprite(number, sprite, was))
        spots = [self._spot(key, spot) for key, spot in scene.spots.items()]
        self.number += 1
        message = {"number": self.number, "status": " ".join(scene.status), "sprites": changed}
        message["gone"] = [number for number, _ in before.values()]
        if whole:
            message["frame"] = {"width": scene.width, "height": scene.height, "bleed": BLEED}
        known = {} if whole else {spot["key"]: spot for spot in self._spots}
        message["spots"] = [spot["key"] if known.get(spot["key"]) == spot else spot for spot in spots]
        self._spots = spots
        return message

    def _sprite(self, number: int, sprite: Sprite, was: Sprite | None) -> dict[str, Any]:
        def picture(art: Art) -> str:
            return self._album.add(art, sprite.pose.width, sprite.pose.height)

        poses = sprite.pose, sprite.leave, was.pose if was else sprite.enter
        return _without_blanks(
            id=number,
            picture=picture(sprite.art),
            back=any(pose and pose.face < 0 for pose in poses) and picture(sprite.back),
            flipbook=was and was.art != sprite.art and list(map(picture, sprite.flipbook)),
            pose=_pose(sprite.pose),
            enter=not was and sprite.enter and _pose(sprite.enter),
            leave=sprite.leave and _pose(sprite.leave),
            depth=round(sprite.depth * 100),
            ms=round(sprite.ms),
            delay=round(sprite.delay),
        )

    def _spot(self, key: str, spot: Spot) -> dict[str, Any]:
        return _without_blanks(
            key=key,
            box=_box(spot.box),
            name=spot.name,
            description=spot.description,
            button=bool(spot.click or spot.drop or spot.explains),
            chosen=spot.chosen,
            drags=bool(spot.drop),
            carries=spot.carries in self._sent and self._sent[spot.carries][0],
            track=spot.track is not None and _box(spot.track),
        )


def _without_blanks(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}


def _pose(pose: Pose) -> list[float]:
    return [round(value, 1) if value % 1 else int(value) for value in pose]


def _box(box: QRectF) -> list[float]:
    return [round(value, 1) for value in (box.x(), box.y(), box.width(), box.height())]
