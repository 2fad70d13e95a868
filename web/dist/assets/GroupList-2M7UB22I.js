/*! Bundled libraries and their licences: /notices.txt */
import{m as a}from"./chunk-JZOSRXPR.js";import"./chunk-ALXK7S2S.js";import"./chunk-PXJFLL35.js";import"./chunk-X7753W33.js";import"./chunk-H3XY2LRS.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
