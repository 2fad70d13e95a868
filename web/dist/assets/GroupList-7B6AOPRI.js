/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-W4R7M4LD.js";import"./chunk-44VWR6Y7.js";import"./chunk-6BDXOLKB.js";import"./chunk-QSRGXRZH.js";import"./chunk-GTUY6TRB.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
