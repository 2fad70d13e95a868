/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-NPJF2U52.js";import"./chunk-OGZWO2P6.js";import"./chunk-NXRVBBLM.js";import"./chunk-NKFSTBAT.js";import"./chunk-ASIB4XJ2.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
