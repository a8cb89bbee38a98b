<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sixfold-world">
    <comment>Sixfold world</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="sixfold"/>
    <glob pattern="*.sixfold"/>
  </mime-type>
</mime-info>
