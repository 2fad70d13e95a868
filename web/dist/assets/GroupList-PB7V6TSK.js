/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-VYXE2VFB.js";import"./chunk-GB5PIC7B.js";import"./chunk-2TEU7RYY.js";import"./chunk-ASIB4XJ2.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
