<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-splitgame">
    <comment>Saved game</comment>
    <comment xml:lang="nl">Opgeslagen spel</comment>
    <comment xml:lang="ru">Сохранённая игра</comment>
    <icon name="splitgui"/>
    <glob pattern="*.splitgame"/>
  </mime-type>
</mime-info>
