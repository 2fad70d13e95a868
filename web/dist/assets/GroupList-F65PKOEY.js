/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-YD3VWX3N.js";import"./chunk-MMEUINZN.js";import"./chunk-AV3M2CSW.js";import"./chunk-GTUY6TRB.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
