/*! Bundled libraries and their licences: /notices.txt */
import{m as a}from"./chunk-ZG7S4HFP.js";import"./chunk-LCY2RWIM.js";import"./chunk-HSX6UGAR.js";import"./chunk-XZ45S2YS.js";import"./chunk-4URVLLVK.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
