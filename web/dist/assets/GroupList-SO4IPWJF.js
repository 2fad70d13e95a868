/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-IL5J36LA.js";import"./chunk-TFBHYCID.js";import"./chunk-KQSE2YPH.js";import"./chunk-ME6UHDWX.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
