/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-H5ZUHYVZ.js";import"./chunk-RQ6OPEBN.js";import"./chunk-X2CI5SUI.js";import"./chunk-M6WQOI3F.js";import"./chunk-ASIB4XJ2.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
