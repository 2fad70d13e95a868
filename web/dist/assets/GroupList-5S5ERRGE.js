/*! Bundled libraries and their licences: /notices.txt */
import{m as a}from"./chunk-Q7CW3VOO.js";import"./chunk-S2J43F36.js";import"./chunk-X4Y55UAB.js";import"./chunk-INHKYXUL.js";import"./chunk-H3XY2LRS.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
